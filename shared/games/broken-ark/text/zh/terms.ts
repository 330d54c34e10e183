import type { Bid } from "../../auction.ts";
import type { ArkText } from "../index.ts";
import { briefEffect, soloEffect } from "../stakes.ts";
import { cards } from "./cards.ts";

const strains = { ...cards.suits, N: "无将" };
const seats = ["北", "东", "南", "西"];
const teams = ["南北", "东西"];
const bid = ({ level, strain }: Bid): string => `${level}${strains[strain]}`;

export const terms: ArkText["terms"] = {
  seats,
  initials: seats,
  teams,
  shortTeams: teams,
  strains,
  noTrumps: "NT",
  bid,
  contract: (contract) => bid(contract) + ["", "加倍", "再加倍"][contract.doubled],
  vulnerable: { none: "双方无局", NS: "南北", EW: "东西", both: "双方" },
  brief: briefEffect,
  effect: (card, stake) =>
    (card === "AH" ? "所有红心 " : "") +
    briefEffect(card, stake) +
    (card === "TC" ? `，单得 ${soloEffect(stake)}` : ""),
};
