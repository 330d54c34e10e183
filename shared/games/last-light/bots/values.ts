/** What a card, a hazard or a relic is worth by its data alone. A unit is about one point of health. */
import { sum } from "#shared/lists.ts";
import type { Amount, Count, Effect, Trigger } from "../content/effects.ts";
import { cardKind, hasKeyword, hazardKind, relicKind } from "../content/index.ts";

export const OFFER = 3;
export const RELIC = 5;

/** For each point of an effect. */
export const POINTS: Record<Effect["does"], number> = {
  strike: 1,
  sweep: 1.6,
  lob: 0.85,
  mark: 1.5,
  repel: 0.9,
  scrap: 0.6,
  thaw: 0.5,
  draw: 1.5,
  deal: -0.8,
  energy: 0.9,
  guard: 0.7,
  heal: 1,
  hurt: -1,
  edge: 0.95,
  ward: 0.6,
  delay: 0.5,
  unveil: 0.4,
  ripen: 0,
  freeze: -0.7,
  steal: -1,
  gain: -0.9,
  spawn: 0,
  grow: 0,
  leave: 0,
  gauge: -0.15,
  light: 2,
  vigour: 1.5,
  coins: 0.3,
  hone: 1.2,
  boon: OFFER,
  relic: RELIC,
  fork: 0,
  take: 0,
  keep: 0,
  upgrade: 0,
  forget: 0,
};

/** What each count usually is when a card is played. */
const USUAL: Record<Count, number> = {
  tiny: 11,
  frozen: 0.6,
  debts: 0.5,
  curses: 0.4,
  crowd: 1.6,
  pack: 0.6,
  veiled: 0.9,
  fuses: 1.6,
  gauge: 1.6,
  played: 2.6,
  energy: 3,
  coins: 6,
  relics: 0.8,
  wounds: 2,
  dark: 8,
};

/** How often each trigger comes in what is left of a run. A condition halves it. */
const OFTEN: Record<Trigger, number> = {
  found: 0,
  dawn: 8,
  dusk: 7,
  play: 8,
  strike: 5,
  clear: 7,
  letGo: 3,
  heal: 3,
  hurt: 4,
  scrap: 1,
  take: 2.5,
  act: 1,
  beacon: 1,
  brim: 0,
};

const COST = 0.8;
const CROWDING = { crowd: 0.9, need: 0.35, tiny: 0.14 };

const usual = ({ base, count, per = 1 }: Amount): number => base + (count ? USUAL[count] / per : 0);

const usualWorth = (effects: readonly Effect[] = []): number =>
  sum(
    effects.map(
      (effect) =>
        POINTS[effect.does] *
        ("amount" in effect ? usual(effect.amount) + ("bonus" in effect ? 0.4 : 0) : 1),
    ),
  );

function remembered<Value>(work: (kind: string) => Value): (kind: string) => Value {
  const known = new Map<string, Value>();
  return (kind) => {
    const found = known.get(kind);
    if (found !== undefined) return found;
    const value = work(kind);
    known.set(kind, value);
    return value;
  };
}

const pointsOf = (effects: readonly Effect[], ...deeds: Effect["does"][]): number =>
  sum(
    effects.map((effect) =>
      deeds.includes(effect.does) && "amount" in effect ? usual(effect.amount) : 0,
    ),
  );

/** `drain` and `care` are the energy that it needs and the health that it saves, of which a deck can have too much. */
export const cardValue = remembered((kind) => {
  const { cost, options, once, kept, drawn = [] } = cardKind(kind);
  const played = Math.max(...options.map(usualWorth)) + (options.length - 1) * 0.3 - cost * COST;
  const effects = [...(options[0] ?? []), ...drawn];
  return {
    worth: (once ? Math.max(0, played) / 2 : played) + usualWorth(drawn) + (kept ? 0.3 : 0),
    drain: once ? 0 : cost - pointsOf(effects, "energy"),
    /** What it could add to a blow on the Beacon. */
    blow: options.flat().find(({ does }) => does === "strike" || does === "edge"),
    care: once ? 0 : pointsOf(effects, "heal", "ward", "guard"),
  };
});

/** `burden` is what it costs by standing in the row, `threat` what it does there, and `prize` what clearing it gives. */
export const hazardValue = remembered((kind) => {
  const { need, stays, cleared } = hazardKind(kind);
  return {
    burden: hasKeyword(kind, "tiny") ? CROWDING.tiny : CROWDING.crowd + CROWDING.need * need,
    threat: -usualWorth(stays),
    prize: Math.max(0, usualWorth(cleared)),
  };
});

/** From now on. What it did on being found is in the state already. */
export const relicValue = remembered((kind) => {
  const { rule } = relicKind(kind);
  return "always" in rule
    ? RELIC
    : Math.min(1.5 * RELIC, usualWorth(rule.effects) * OFTEN[rule.when] * (rule.only ? 0.5 : 1));
});
