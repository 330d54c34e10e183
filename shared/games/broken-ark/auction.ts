/** Bids, doubles, and the contract that they add up to. */
import type { Seat } from "#shared/games/game.ts";
import { after, teamOf } from "./seats.ts";

export const LEVELS = [1, 2, 3, 4, 5, 6, 7] as const;
/** From lowest to highest. `N` is no trumps. */
export const STRAINS = ["C", "D", "H", "S", "N"] as const;

export type Level = (typeof LEVELS)[number];
export type Strain = (typeof STRAINS)[number];

export interface Bid {
  level: Level;
  strain: Strain;
}

export interface Contract extends Bid {
  /** 1 is doubled, and 2 redoubled. */
  doubled: 0 | 1 | 2;
  declarer: Seat;
}

/** One turn of the auction. Which card was detained or flipped is told by the detentions. */
export type Call = `${Level}${Strain}` | "pass" | "double" | "redouble" | "detain" | "flip";

export const BIDS: readonly Bid[] = LEVELS.flatMap((level) =>
  STRAINS.map((strain) => ({ level, strain })),
);

export const makeCall = ({ level, strain }: Bid): Call => `${level}${strain}`;

const BY_CALL = new Map(BIDS.map((bid) => [makeCall(bid), bid]));

export const bidOf = (call: Call): Bid | undefined => BY_CALL.get(call);

const height = ({ level, strain }: Bid): number => level * 5 + STRAINS.indexOf(strain);

export const outbids = (bid: Bid, standing: Bid | null): boolean =>
  !standing || height(bid) > height(standing);

export const canBeOutbid = (standing: Bid | null): boolean =>
  BIDS.some((bid) => outbids(bid, standing));

export const tricksNeeded = ({ level }: Bid): number => level + 6;

export const isSettled = (calls: readonly Call[]): boolean =>
  calls.length >= 4 && calls.slice(-4).every((call) => call === "pass");

/** The first of this seat's team to have bid the strain, or else the seat itself. */
export function declarerOf(calls: readonly Call[], dealer: Seat, seat: Seat, strain: Strain): Seat {
  const first = calls.findIndex(
    (call, turn) => bidOf(call)?.strain === strain && teamOf(dealer + turn) === teamOf(seat),
  );
  return first < 0 ? seat : after(dealer, first);
}

/** Who made the highest bid so far. Their partner may be the declarer. */
export const bidderOf = (calls: readonly Call[], dealer: Seat): Seat =>
  after(dealer, calls.findLastIndex(bidOf));

/** The contract if everyone passed from here. */
export function contractOf(calls: readonly Call[], dealer: Seat): Contract | null {
  const last = calls.findLastIndex(bidOf);
  const bid = bidOf(calls[last] ?? "pass");
  if (!bid) return null;
  const since = calls.slice(last);
  return {
    ...bid,
    doubled: since.includes("redouble") ? 2 : since.includes("double") ? 1 : 0,
    declarer: declarerOf(calls, dealer, bidderOf(calls, dealer), bid.strain),
  };
}
