import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { PlayProps } from "#web/table/game.ts";
import { RoundSheet } from "#web/table/rounds.tsx";
import type { Golf } from "../types.ts";
import { followRecent } from "./recent.ts";
import { rounds } from "./rounds.tsx";

export function Overlay({ play }: PlayProps<Golf>): JSX.Element {
  useLayoutEffect(() => followRecent(play), [play]);
  return <RoundSheet play={play} rounds={rounds} />;
}
