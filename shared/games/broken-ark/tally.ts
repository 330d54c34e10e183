import { counterOf } from "#shared/games/events.ts";
import { tricksNeeded } from "./auction.ts";
import { endingOf } from "./scoring.ts";
import type { Event, State } from "./types.ts";

export function tally(events: readonly Event[], { past, options }: State): Record<string, number> {
  const ending = endingOf(past, options.boards);
  const bid = past.filter(({ contract }) => contract);
  const made = bid.filter(({ contract, tricks }) => contract && tricks >= tricksNeeded(contract));
  return {
    boards: past.length,
    "contracts made": made.length,
    "contracts failed": bid.length - made.length,
    "contracts doubled": bid.filter(({ contract }) => contract?.doubled).length,
    "pass-outs": past.length - bid.length,
    detentions: counterOf(events)("detained"),
    "ended by a slam": Number(ending?.by === "slam"),
    "ended by a blowout": Number(ending?.by === "blowout"),
    "ended on the last board": Number(ending?.by === "lastBoard"),
  };
}
