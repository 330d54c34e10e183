import type { Seat } from "#shared/games/game.ts";
import type { TableFrame } from "./frames.ts";

/** Against bots a player may always ask for a hint. Among people, the host decides. */
export const allowsHints = ({ seats, settings }: TableFrame, seat: Seat): boolean =>
  settings.hints || seats.every((player, each) => each === seat || player?.bot !== null);
