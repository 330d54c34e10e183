import type { Character } from "../../bots/index.ts";

export const characters: Record<Character, { name: string; style: string }> = {
  birdie: { name: "Birdie", style: "A beginner who cannot resist a pair." },
  divot: { name: "Divot", style: "Swings at everything, and often misses." },
  mulligan: { name: "Mulligan", style: "Would always rather try the stock again." },
  bunker: { name: "Bunker", style: "Digs in and waits for a really low card." },
  dash: { name: "Dash", style: "Races to go out while you are still setting up." },
  fairway: { name: "Fairway", style: "A strong player who minds only her own cards." },
  albatross: { name: "Albatross", style: "An expert who plays the long game for a tiny score." },
  marshal: { name: "Marshal", style: "An expert who never hands you the card you need." },
};
