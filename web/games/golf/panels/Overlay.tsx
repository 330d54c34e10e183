import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Sheet } from "../../../table/Sheet.tsx";
import type { PlayProps } from "../../game.ts";
import type { Golf } from "../types.ts";
import { HoleScores } from "./HoleScores.tsx";
import { remember } from "./recent.ts";
import { Scorecard } from "./Scorecard.tsx";

export function Overlay({ play }: PlayProps<Golf>): JSX.Element | null {
  useLayoutEffect(() => remember(play), [play]);
  const { view, phase } = play.shown.value;
  if (view.phase !== "scored" || phase !== "playing") return null;
  return (
    <Sheet key={view.hole} title={play.text.panels.sheet.title(view.hole)}>
      <HoleScores play={play} view={view} />
      <Scorecard play={play} view={view} />
    </Sheet>
  );
}
