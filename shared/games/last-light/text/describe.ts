/** A card or a hazard in one line, for screen readers, tooltips and terminals. */

import type { Names } from "#shared/games/words.ts";
import { at } from "#shared/lists.ts";
import { capitalised, series } from "#shared/text/prose.ts";
import { cardKind } from "../content/index.ts";
import { facedBy, handOf, needOf, type Seen } from "../counts.ts";
import type { PlayMove } from "../moves.ts";
import type { HandCard, Hazard, View } from "../types.ts";
import { cardRules, hazardRules, joinRules, keywordsOf } from "./faces.ts";
import { terms } from "./terms.ts";

export function describeCard({ kind, frost }: Omit<HandCard, "id">): string {
  const facts = [
    terms.name(kind),
    terms.cost(cardKind(kind).cost),
    ...(frost ? [terms.frozen(frost)] : []),
  ];
  return joinRules([{ text: series(facts) }, ...cardRules(kind)]);
}

/** For a card whose name already stands above it. */
export const cardLine = (kind: string): string =>
  joinRules([{ text: capitalised(terms.cost(cardKind(kind).cost)) }, ...cardRules(kind)]);

/** Without `names` it is a kind that is not on the table, and faces nobody. */
export function describeHazard(hazard: Hazard, run: Seen, names: Names | null): string {
  const { kind, progress = 0, fuse, marked, prize } = hazard;
  const seat = run.players.length > 1 ? facedBy(hazard) : null;
  const facts = [
    terms.name(kind),
    terms.need(progress, needOf(run, hazard)),
    ...keywordsOf(kind),
    ...(fuse ? [terms.fuse(fuse)] : []),
    ...(marked ? [terms.marked] : []),
    ...(prize ? [terms.prize(prize)] : []),
    ...(seat === null || !names ? [] : [terms.faces(at(names, seat))]),
  ];
  return joinRules([{ text: series(facts) }, ...hazardRules(kind)]);
}

/** A name with its place in its row, which tells two of a kind apart. */
export function placed(id: number, view: View): string {
  const things = view.row.some((hazard) => hazard.id === id) ? view.row : handOf(view);
  const index = things.findIndex((thing) => thing.id === id);
  return `${terms.name(at(things, index).kind)} (${index + 1})`;
}

/** The parts of a play's label. `side` is whose hazards are swept. */
export function describePlay({ card, option, targets, swept }: PlayMove, view: View, names: Names) {
  const { kind } = at(
    handOf(view).filter(({ id }) => id === card),
    0,
  );
  return {
    card: terms.name(kind),
    targets: targets.map((id) => placed(id, view)),
    side: swept !== undefined && view.players.length > 1 ? at(names, swept) : null,
    effects: terms.effects(at(cardKind(kind).options, option), kind) || terms.noEffect,
  };
}
