/** The pictures on court cards and jokers, as SVG paths on a box of 100 by 100. */
const dot = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

export interface Emblem {
  /** In the suit's colour. */
  body: string;
  /** In gold. */
  trim: string;
}

export const EMBLEMS = {
  /** A crown under a cross. */
  K: {
    body: "M15 76 5 34l25 20 20-27 20 27 25-20-10 42Z M50 52l-6 9 6 9 6-9Z",
    trim: `M15 80h70v11H15Z M47 2h6v6h6v6h-6v10h-6V14h-6V8h6Z${dot(6, 27, 6)}${dot(94, 27, 6)}`,
  },
  /** A coronet with pearls. */
  Q: {
    body: "M22 76Q18 58 6 44q17 4 24 15 1-15-4-29 14 9 17 25 2-18 7-33 5 15 7 33 3-16 17-25-5 14-4 29 7-11 24-15Q82 58 78 76q-28-8-56 0Z",
    trim: `M22 81q28-8 56 0v9q-28-8-56 0Z${dot(5, 37, 5)}${dot(24, 23, 5)}${dot(50, 13, 6.5)}${dot(76, 23, 5)}${dot(95, 37, 5)}`,
  },
  /** A shield before a sword. */
  J: {
    body: "M18 32q18 1 32-6 14 7 32 6c0 32-9 52-32 66-23-14-32-34-32-66Z M50 48 29 64l5 9 16-12 16 12 5-9Z",
    trim: `M46 10h8v6h16v6H30v-6h16Z${dot(50, 5, 5)}`,
  },
  /** A fool's cap with bells. */
  X: {
    body: "M24 78C26 60 20 48 7 52c4-20 25-19 32 3 0-16 3-28 11-38 8 10 11 22 11 38 7-22 28-23 32-3-13-4-19 8-17 26q-26-7-52 0Z",
    trim: `M23 82q27-7 54 0v10q-27-7-54 0Z${dot(7, 60, 6.5)}${dot(50, 10, 6.5)}${dot(93, 60, 6.5)}`,
  },
} as const satisfies Record<string, Emblem>;
