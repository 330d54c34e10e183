import type { Suit } from "#shared/cards/cards.ts";
import { settings } from "#web/device/settings.ts";

export interface CardTheme {
  key: string;
  /** The face's colour at its top and at its bottom. */
  paper: readonly [string, string];
  edge: string;
  gold: string;
  joker: string;
  inks: Record<Suit, string>;
}

const THEMES = {
  classic: {
    paper: ["#fffefa", "#f5efe1"],
    edge: "#00000030",
    gold: "#d9a23c",
    joker: "#6b3fb0",
    inks: { S: "#1a1a2e", H: "#c9262f", D: "#c9262f", C: "#1a1a2e" },
    fourColour: { D: "#1560c4", C: "#14783f" },
  },
  dark: {
    paper: ["#32324e", "#1f1f35"],
    edge: "#ffffff4d",
    gold: "#e6b85c",
    joker: "#c7b0f0",
    inks: { S: "#f3f0ea", H: "#ff8585", D: "#ff8585", C: "#f3f0ea" },
    fourColour: { D: "#7dbcff", C: "#7fd6a0" },
  },
} as const;

/** The player's choice. Read inside `stage.watch`, it redraws the cards when that changes. */
export function cardTheme(): CardTheme {
  const name = settings.cardTheme.value;
  const four = settings.fourColour.value;
  const { fourColour, inks, ...theme } = THEMES[name];
  return {
    ...theme,
    key: four ? `${name}-4` : name,
    inks: four ? { ...inks, ...fourColour } : inks,
  };
}

export const cornerOf = (width: number): number => Math.max(3, width * 0.085);
