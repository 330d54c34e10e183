/**
 * Each world's piece. A theme is eight bars of quavers: a digit is a step of the mode (1 is the root,
 * 8 its octave, 0 the step below the root), `-` holds the note and `.` rests. `harmony` gives the
 * step on which each bar's chord is built.
 */
import type { WorldId } from "#shared/games/last-light/content/index.ts";

export const MODES = {
  major: [0, 2, 4, 5, 7, 9, 11],
  minor: [0, 2, 3, 5, 7, 8, 10],
  dorian: [0, 2, 3, 5, 7, 9, 10],
  phrygian: [0, 1, 3, 5, 7, 8, 10],
  lydian: [0, 2, 4, 6, 7, 9, 11],
  mixolydian: [0, 2, 4, 5, 7, 9, 10],
  harmonic: [0, 2, 3, 5, 7, 8, 11],
  hijaz: [0, 1, 4, 5, 7, 8, 10],
} as const;

export interface Score {
  /** As a MIDI note. */
  root: number;
  mode: keyof typeof MODES;
  /** Quavers a minute, at ease. */
  pace: number;
  lead: "flute" | "bell" | "harp" | "horn";
  theme: string;
  harmony: string;
}

export const SCORES: Record<WorldId, Score> = {
  wolfRoad: {
    root: 62,
    mode: "dorian",
    pace: 144,
    lead: "flute",
    harmony: "17141371",
    theme: "1--35--- 4-5-7--- 8-7-5-3- 4---6--- 5--31--- 3-5-7-5- 4-2-0-2- 1-----..",
  },
  mothMill: {
    root: 65,
    mode: "lydian",
    pace: 190,
    lead: "harp",
    harmony: "12126321",
    theme: "135-31 246-42 3-58-5 6-4--- 6-86-3 5-75-3 2-46-2 1---..",
  },
  rimeFerry: {
    root: 71,
    mode: "minor",
    pace: 108,
    lead: "bell",
    harmony: "16371451",
    theme: "5---8--- 6--53--- 5---3-2- 2-----.. 5---8-9- 8--64--- 5---2-0- 1-----..",
  },
  magpieMarket: {
    root: 64,
    mode: "hijaz",
    pace: 184,
    lead: "harp",
    harmony: "11214721",
    theme: "1.1235-. 56543-1. 2.2346-. 5-3-1-.. 4.468-6. 7-654-2. 6-4-232. 1---1...",
  },
  fogFen: {
    root: 60,
    mode: "phrygian",
    pace: 100,
    lead: "flute",
    harmony: "12176421",
    theme: "5-----3- 4--2---. 3---5-6- 4-----.. 8---6--- 6-5-4--- 2--4--2- 1-----..",
  },
  cinderKiln: {
    root: 55,
    mode: "phrygian",
    pace: 164,
    lead: "horn",
    harmony: "11216721",
    theme: "1-.11-3- 5--43-1- 2-.22-4- 3--21--. 6-.66-8- 7--54-2- 4-6-4-2- 1---1-..",
  },
  wildOrchard: {
    root: 67,
    mode: "mixolydian",
    pace: 176,
    lead: "flute",
    harmony: "14171471",
    theme: "1-35-5 6-86-4 5-31-3 2--0-- 1-35-8 8-64-6 7-42-0 1---..",
  },
  tideCauseway: {
    root: 62,
    mode: "major",
    pace: 132,
    lead: "harp",
    harmony: "16451645",
    theme: "1358-- 8631-- 1468-9 7-5--- 1358-- 9863-- 6-41-3 2---..",
  },
  whisperAbbey: {
    root: 57,
    mode: "dorian",
    pace: 104,
    lead: "horn",
    harmony: "13741751",
    theme: "1-2-3-5- 5---3--- 4-5-4-2- 4-----.. 5-7-8--- 7-6-4--- 5-3-2--- 1-----..",
  },
  clockTower: {
    root: 69,
    mode: "harmonic",
    pace: 168,
    lead: "bell",
    harmony: "15146451",
    theme: "3.1.2.5. 5.2.0.2. 3.5.8.5. 6.4.1--- 6.8.6.3. 4.6.4.1. 2.5.2.0. 1---....",
  },
  giantsStair: {
    root: 53,
    mode: "minor",
    pace: 124,
    lead: "horn",
    harmony: "13451671",
    theme: "1---2-3- 3---4-5- 4---5-6- 5-----.. 5---7-8- 8---6-8- 9---7--- 8-----..",
  },
  starlessDeep: {
    root: 66,
    mode: "harmonic",
    pace: 92,
    lead: "bell",
    harmony: "16145651",
    theme: "8---..5- 6---..3- 5---3-1- 4-----.. 7---..5- 8---6-3- 2---0--- 1-----..",
  },
};
