/** A card or a hazard in one line, for screen readers, tooltips and terminals. */
import { at } from "../../../lists.ts";
import type { Names } from "../../words.ts";
import { cardKind } from "../content/index.ts";
import { facedBy, needIn, type Seen } from "../counts.ts";
import type { HandCard, Hazard } from "../types.ts";
import { cardRules, hazardRules, keywordsOf } from "./faces.ts";
import type { LightText } from "./index.ts";

type Terms = LightText["terms"];

export function describeCard({ kind, frost }: Omit<HandCard, "id">, terms: Terms): string {
  const facts = [
    terms.name(kind),
    terms.cost(cardKind(kind).cost),
    ...(frost ? [terms.frozen(frost)] : []),
  ];
  return [facts.join(", "), ...cardRules(kind, terms).map(({ text }) => text)].join(". ");
}

export function describeHazard(hazard: Hazard, run: Seen, names: Names, terms: Terms): string {
  const { kind, progress = 0 } = hazard;
  const seat = run.players.length > 1 ? facedBy(hazard) : null;
  const facts = [
    terms.name(kind),
    terms.need(progress, needIn(run, kind)),
    ...keywordsOf(kind, terms),
    ...(seat === null ? [] : [terms.faces(at(names, seat))]),
  ];
  return [facts.join(", "), ...hazardRules(kind, terms).map(({ text }) => text)].join(". ");
}
