/** The rules that hold for one seat: its world's, the difficulty's, its knack and its relics. */
import type { Seat } from "#shared/games/game.ts";
import { at } from "#shared/lists.ts";
import { DIFFICULTIES } from "./content/difficulties.ts";
import type { Hook, Passive, Rule, Trigger } from "./content/effects.ts";
import { relicKind, TRAVELLERS, worldOf } from "./content/index.ts";
import type { Run } from "./types.ts";

interface Lasting {
  /** `owner` is the relic or the traveller, if it is either's. */
  hooks: Map<Trigger, { owner: string | null; hook: Hook }[]>;
  passives: Passive[];
}

function gather(run: Run<unknown>, seat: Seat): Lasting {
  const { traveller, relics } = at(run.players, seat);
  const lasting: Lasting = { hooks: new Map(), passives: [] };
  const add = (rule: Rule, owner: string | null = null): void => {
    if ("always" in rule) lasting.passives.push(rule);
    else
      lasting.hooks.set(rule.when, [
        ...(lasting.hooks.get(rule.when) ?? []),
        { owner, hook: rule },
      ]);
  };
  if (traveller) add(TRAVELLERS[traveller].knack, traveller);
  for (const relic of relics) add(relicKind(relic).rule, relic);
  for (const rule of DIFFICULTIES.slice(0, run.options.difficulty ?? 0)) add(rule);
  for (const rule of worldOf(run).rules) add(rule);
  return lasting;
}

/** A seat has a new list of relics when it sets out and whenever it finds one, and nothing else changes its rules. */
const gathered = new WeakMap<readonly string[], Lasting>();

export function lastingOf(run: Run<unknown>, seat: Seat): Lasting {
  const { relics } = at(run.players, seat);
  const known = gathered.get(relics);
  if (known) return known;
  const lasting = gather(run, seat);
  gathered.set(relics, lasting);
  return lasting;
}

/** The sum of a seat's passive rules of one sort. */
export function passive(run: Run<unknown>, seat: Seat, sort: Passive["always"]): number {
  let total = 0;
  for (const { always, extra } of lastingOf(run, seat).passives)
    if (always === sort) total += extra;
  return total;
}
