import type { Seat } from "#shared/games/game.ts";

export const SEAT_NAMES = ["North", "East", "South", "West"] as const;
export const SEATS: readonly Seat[] = [0, 1, 2, 3];

/** 0 is North and South; 1 is East and West. */
export type Team = 0 | 1;
export const TEAMS: readonly Team[] = [0, 1];
export type ByTeam = [number, number];

export const teamOf = (seat: Seat): Team => (seat % 2 === 0 ? 0 : 1);
export const seatsOf = (team: Team): [Seat, Seat] => [team, team + 2];
export const after = (seat: Seat, places = 1): Seat => (seat + places) % 4;
export const partnerOf = (seat: Seat): Seat => after(seat, 2);

export const VULNERABILITIES = ["none", "NS", "EW", "both"] as const;
export type Vulnerability = (typeof VULNERABILITIES)[number];

export const isVulnerable = (seat: Seat, vulnerable: Vulnerability): boolean =>
  vulnerable === "both" || vulnerable === (teamOf(seat) === 0 ? "NS" : "EW");
