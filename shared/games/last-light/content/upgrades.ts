import type { CardKind, Effect } from "./effects.ts";

/** What an upgrade can raise, in the order in which it looks for one. */
const RAISED: readonly Effect["does"][] = [
  "strike",
  "lob",
  "sweep",
  "heal",
  "edge",
  "energy",
  "ward",
  "vigour",
  "light",
  "draw",
  "repel",
];

function raise(effects: Effect[]): Effect[] {
  const best = RAISED.find((does) => effects.some((effect) => effect.does === does));
  return effects.map((effect) =>
    effect.does === best && "amount" in effect
      ? { ...effect, amount: { ...effect.amount, base: effect.amount.base + 1 } }
      : effect,
  );
}

/** A dear card costs 1 less, and any other does 1 more of its main effect. A curse has no upgrade. */
export function upgraded(card: CardKind): CardKind | null {
  if (card.rarity === "curse") return null;
  return card.cost >= 2
    ? { ...card, cost: card.cost - 1 }
    : { ...card, options: card.options.map(raise) };
}
