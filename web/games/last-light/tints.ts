import type { WorldId } from "#shared/games/last-light/content/index.ts";

/** Each world's cloth, and the ink of its pictures on a dark card and on a pale one. */
export const TINTS: Record<WorldId, { cloth: string; pale: string; deep: string }> = {
  wolfRoad: { cloth: "#2f4a38", pale: "#b5d99c", deep: "#3d6b3a" },
  mothMill: { cloth: "#4d3d5e", pale: "#e3c8f5", deep: "#6f4696" },
  rimeFerry: { cloth: "#27495f", pale: "#b3e2f7", deep: "#23668f" },
  magpieMarket: { cloth: "#5a4426", pale: "#f5d58c", deep: "#8f6214" },
};
