import "./Overlay.css";
import asideIcon from "lucide-static/icons/x.svg?raw";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { IconButton } from "../../../ui/Button.tsx";
import type { PlayProps } from "../../game.ts";
import type { Golf } from "../types.ts";
import { HoleScores, type ScoredProps } from "./HoleScores.tsx";
import { remember } from "./recent.ts";
import { Scorecard } from "./Scorecard.tsx";

export function Overlay({ play }: PlayProps<Golf>): JSX.Element | null {
  useLayoutEffect(() => remember(play), [play]);
  const { view, phase } = play.shown.value;
  const between = view.phase === "scored" && phase === "playing";
  return between ? <Scoresheet key={view.hole} play={play} view={view} /> : null;
}

/** It is not modal: Ready and its countdown stay where they always are, on the status line. */
function Scoresheet({ play, view }: ScoredProps): JSX.Element | null {
  const words = play.text.panels.sheet;
  const [aside, setAside] = useState(false);
  const title = words.title(view.hole);
  if (aside) return null;
  return (
    <div class="golf-shade">
      <section class="golf-sheet" aria-label={title}>
        <header>
          <h2>{title}</h2>
          <IconButton icon={asideIcon} label={words.aside} onClick={() => setAside(true)} />
        </header>
        <div class="golf-sheet-body">
          <HoleScores play={play} view={view} />
          <Scorecard play={play} view={view} />
        </div>
      </section>
    </div>
  );
}
