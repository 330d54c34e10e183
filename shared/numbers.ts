export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

export const DAY_MS = 86_400_000;
