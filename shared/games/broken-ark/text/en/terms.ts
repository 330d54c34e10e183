import { cards } from "../../../../text/en/cards.ts";
import { signed } from "../../../../text/figures.ts";
import type { Bid, Contract } from "../../auction.ts";
import { WORTH } from "../../card-score.ts";
import type { Detainable } from "../../detention.ts";
import { SEAT_NAMES } from "../../seats.ts";

const strains = { ...cards.suits, N: "no trumps" };

const bid = ({ level, strain }: Bid): string =>
  `${level} ${level === 1 ? strains[strain].slice(0, -1) : strains[strain]}`;

export const terms = {
  seats: [...SEAT_NAMES] as string[],
  initials: ["N", "E", "S", "W"],
  teams: ["North–South", "East–West"],
  shortTeams: ["N–S", "E–W"],
  strains,
  noTrumps: "NT",
  bid,
  contract: (contract: Contract): string =>
    bid(contract) + ["", " doubled", " redoubled"][contract.doubled],
  vulnerable: { none: "Nobody", NS: "N–S", EW: "E–W", both: "Both" },
  /** What a card does at a stake, in a few signs and in full. */
  brief: (card: Detainable, stake: number): string =>
    card === "TC"
      ? `×${WORTH.tenMultiplier * stake}`
      : card === "AH"
        ? `×${stake}`
        : signed(WORTH[card] * stake),
  effect: (card: Detainable, stake: number): string =>
    card === "TC"
      ? `×${WORTH.tenMultiplier * stake}, or ${signed(WORTH.soloTen * stake)} alone`
      : card === "AH"
        ? `all hearts ×${stake}`
        : signed(WORTH[card] * stake),
};
