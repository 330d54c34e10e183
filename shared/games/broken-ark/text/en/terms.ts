import { cards } from "../../../../text/site/cards.ts";
import type { Bid, Contract } from "../../auction.ts";
import type { Detainable } from "../../detention.ts";
import { SEAT_NAMES } from "../../seats.ts";
import { briefEffect, soloEffect } from "../stakes.ts";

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
  brief: briefEffect,
  effect: (card: Detainable, stake: number): string =>
    (card === "AH" ? "all hearts " : "") +
    briefEffect(card, stake) +
    (card === "TC" ? `, or ${soloEffect(stake)} alone` : ""),
};
