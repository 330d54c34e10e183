import type { JSX } from "preact";
import { KeyButton } from "../../../table/KeyButton.tsx";
import { actingView } from "../../../table/play.ts";
import type { PlayProps } from "../../game.ts";
import type { Ark } from "../types.ts";

export const Actions = ({ play }: PlayProps<Ark>): JSX.Element | null =>
  actingView(play)?.phase === "scored" ? (
    <KeyButton shortcut="r" variant="primary" act={() => play.move({ type: "ready" })}>
      {play.text.panels.ready}
    </KeyButton>
  ) : null;
