import type { Names } from "#shared/games/words.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import { cards } from "#shared/text/site/cards.ts";
import type { Bid, Contract } from "../auction.ts";
import type { Detainable } from "../detention.ts";
import type { Vulnerability } from "../seats.ts";
import { briefEffect, soloEffect } from "./stakes.ts";

const strains = { ...cards.suits, N: t("no trumps") };

const bid = ({ level, strain }: Bid): string =>
  level === 1
    ? t("1 {strain, select, C {club} D {diamond} H {heart} S {spade} other {no trump}}", { strain })
    : t("{level} {strain}", { level, strain: strains[strain] });

/** A partnership, by the names of its two players. */
const team = (which: number, names: Names): string =>
  t("{names, list}", { names: [at(names, which), at(names, which + 2)] });

export const terms = {
  team,
  strains,
  noTrumps: t("NT"),
  bid,
  contract: (contract: Contract): string =>
    t("{doubled, plural, =0 {{bid}} =1 {{bid} doubled} other {{bid} redoubled}}", {
      doubled: contract.doubled,
      bid: bid(contract),
    }),
  vulnerable: (who: Vulnerability, names: Names): string =>
    ({ none: t("Nobody"), NS: team(0, names), EW: team(1, names), both: t("Both") })[who],
  /** What a card does at a stake, in a few signs and in full. */
  brief: briefEffect,
  effect: (card: Detainable, stake: number): string =>
    t("{card, select, AH {all hearts {effect}} TC {{effect}, or {alone} alone} other {{effect}}}", {
      card,
      effect: briefEffect(card, stake),
      alone: soloEffect(stake),
    }),
};
