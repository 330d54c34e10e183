import type { JSX } from "preact";
import type { PlayProps } from "../../game.ts";
import type { Ark } from "../types.ts";

export function Progress({ play }: PlayProps<Ark>): JSX.Element {
  const { board, options } = play.shown.value.view;
  return <span>{play.text.panels.progress(board, options.boards)}</span>;
}
