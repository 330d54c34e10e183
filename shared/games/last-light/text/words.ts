import type { Names, Passage, Words } from "#shared/games/words.ts";
import { passage } from "#shared/kit/words.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import { cardKind, isBeacon, PERK_IDS, worldOf } from "../content/index.ts";
import { handOf, keepsakesOf, seatOf } from "../counts.ts";
import { effectsOf, legalMoves, type Move, type RefusalCode, travellersOf } from "../moves.ts";
import { sizeOf } from "../piles.ts";
import { choicesOf } from "../roads.ts";
import { parseMove, typedLetGo, typedPlay } from "../typed.ts";
import type { Event, View } from "../types.ts";
import { describeCard, describeHazard, describePlay, placed } from "./describe.ts";
import { difficultyLines, lineOf, worldRules } from "./lasting.ts";
import { why } from "./reasons.ts";
import { choiceLine, describeChoice, describeStop } from "./roads.ts";
import { terms } from "./terms.ts";

const { name } = terms;

const namedLine = (id: string): string => t("{name}. {line}", { name: name(id), line: lineOf(id) });

function status(view: View, names: Names): string {
  if (view.ending) return terms.endings[view.ending];
  const own = view.seat === null ? undefined : view.players[view.seat];
  if (!own || own.ended)
    return t("Waiting for {names, list}.", {
      names: names.filter((_, seat) => view.players[seat]?.ended === false),
    });
  if (view.turn === 0) return t("Choose how to set out.");
  const [stop] = own.stops;
  if (own.offers.length > 0) return t("Take a boon, or decline.");
  if (!stop) return t("Play cards, let hazards go, or end your turn.");
  const said = describeStop(stop);
  return t("{name}. {line}", { name: said.name, line: said.line });
}

const settingOut = (view: View): Passage => ({
  heading: t("Travellers and perks"),
  lines: [...travellersOf(view), ...(view.options.daily ? [] : PERK_IDS)].map(namedLine),
});

/** What a stop holds that the viewer cannot pay for, and is therefore not among the moves. */
function tooDear(view: View): Passage[] {
  const { coins, offers } = at(view.players, seatOf(view));
  const dear = choicesOf(view, seatOf(view)).filter(({ price = 0 }) => price > coins);
  const lines = offers.length > 0 ? [] : dear.map((choice) => choiceLine(choice, view));
  return passage(t("Too dear for you"), lines);
}

function table(view: View, names: Names): Passage[] {
  const players = view.players.map((player, seat) => {
    const { energy, guards, freezes, steals, ended, traveller, coins, edge, ward, gauge } = player;
    const gaugeName = terms.gauges[view.options.world];
    const whose = seat === view.seat ? t("Your hand") : at(names, seat);
    return {
      heading: ended ? t("{whose} (ended)", { whose }) : whose,
      lines: [
        t(
          "{energy} energy, {guards, plural, one {# guard} other {# guards}}, {freezes, plural, one {# freeze} other {# freezes}} and {steals, plural, one {# steal} other {# steals}} pending, {draw} to draw, {discards} discarded",
          {
            energy,
            guards,
            freezes,
            steals,
            draw: sizeOf(player.drawPile),
            discards: sizeOf(player.discards),
          },
        ),
        ...(traveller
          ? [
              t("{coins, plural, one {# coin} other {# coins}}, edge {edge}, ward {ward}", {
                coins,
                edge,
                ward,
              }),
            ]
          : []),
        ...(gaugeName ? [`${gaugeName} ${gauge}`] : []),
        ...keepsakesOf(player).map(namedLine),
        ...player.hand.map((card, index) =>
          t("{place}: {card}", { place: index + 1, card: describeCard(card) }),
        ),
      ],
    };
  });
  const { beacon } = worldOf(view);
  const { act, health, maxHealth, light } = view;
  return [
    {
      heading: t("{world}, act {act}", { world: terms.worlds[view.options.world].name, act }),
      lines: [
        t(
          "Health {health} of {maxHealth}, light {light}, {left, plural, one {# hazard} other {# hazards}} left in the act",
          { health, maxHealth, light, left: sizeOf(view.deck) },
        ),
        ...worldRules(view),
        ...difficultyLines(view.options.difficulty),
        ...(view.ending || view.row.some(({ kind }) => isBeacon(kind))
          ? []
          : [
              t("Ahead: {beacon}", {
                beacon: describeHazard({ id: 0, kind: beacon }, view, names),
              }),
            ]),
      ],
    },
    ...passage(
      t("Hazards"),
      view.row.map((hazard, index) =>
        t("h{place}: {hazard}", {
          place: index + 1,
          hazard: describeHazard(hazard, view, names),
        }),
      ),
    ),
    ...(view.turn > 0 ? players : [settingOut(view)]),
    ...tooDear(view),
  ];
}

function move(made: Move, view: View, names: Names): string {
  if (made.type === "play") {
    const { card, targets, side, effects } = describePlay(made, view, names);
    return t(
      "Play {card}{targetsCount, plural, =0 {} other { on {targets, list}}}{hasSide, select, true { for {side}} other {}}: {effects}",
      { card, targets, hasSide: side !== null, side: side ?? "", effects },
    );
  }
  if (made.type === "letGo") return t("Let go of {hazard}", { hazard: placed(made.hazard, view) });
  if (made.type === "answer")
    return made.kind ? t("Take {card}", { card: describeCard({ kind: made.kind }) }) : t("Decline");
  if (made.type === "choose") {
    const choice = choicesOf(view, seatOf(view)).find(({ id }) => id === made.choice);
    return choice ? choiceLine(choice, view) : made.choice;
  }
  if (made.type === "perk") {
    const perk = made.perk ? t("Bring {perk}", { perk: name(made.perk) }) : t("No perk");
    const traveller = made.traveller ?? travellersOf(view)[0];
    return traveller ? t("{traveller}: {perk}", { traveller: name(traveller), perk }) : perk;
  }
  return t("End turn");
}

function brief(made: Move, view: View, names: Names): string | null {
  if (made.type === "play") {
    const { card, targets, effects } = describePlay(made, view, names);
    const kind = handOf(view).find(({ id }) => id === made.card)?.kind;
    // Nobody should lose a card for good on a hint that does not say so.
    if (effectsOf(view, seatOf(view), made)?.some(({ does }) => does === "scrap")) return null;
    // Only its effects tell one way of playing a card from another.
    if (targets.length === 0 && kind && cardKind(kind).options.length > 1)
      return t("Play {card}: {effects}", { card, effects });
    return t("Play {card}{targetsCount, plural, =0 {} other { on {targets, list}}}", {
      card,
      targets,
    });
  }
  if (made.type === "answer" && made.kind) return t("Take {card}", { card: name(made.kind) });
  if (made.type !== "choose") return null;
  const choice = choicesOf(view, seatOf(view)).find(({ id }) => id === made.choice);
  return choice ? describeChoice(choice, view).name : null;
}

function typed(made: Move, view: View): string[] {
  if (made.type === "play") return [typedPlay(made, view)];
  if (made.type === "letGo") return [typedLetGo(made.hazard, view)];
  if (made.type === "answer") return made.kind ? [name(made.kind)] : ["no", "decline"];
  if (made.type === "choose")
    return [String(choicesOf(view, seatOf(view)).findIndex(({ id }) => id === made.choice) + 1)];
  if (made.type === "perk") {
    const perks = made.perk
      ? [String(PERK_IDS.indexOf(made.perk) + 1), name(made.perk)]
      : ["no", "none"];
    const traveller = made.traveller ?? travellersOf(view)[0];
    const named = traveller ? [made.perk ? `${traveller} ${perks[0]}` : traveller] : [];
    return made.traveller ? named : [...perks, ...named];
  }
  return ["e", "end", "end turn"];
}

function event(happened: Event, names: Names): string | null {
  const who = "seat" in happened ? at(names, happened.seat) : "";
  const what = "kind" in happened && happened.kind ? name(happened.kind) : "";
  switch (happened.type) {
    case "perk":
      if (!happened.traveller)
        return happened.perk && t("{who} brings {perk}.", { who, perk: name(happened.perk) });
      return t(
        "{who} sets out as the {traveller}{brings, select, true {, with {perk}} other {}}.",
        {
          who,
          traveller: name(happened.traveller),
          brings: happened.perk !== null,
          perk: name(happened.perk ?? ""),
        },
      );
    case "upgraded":
      return t("{who} upgrades {what}.", { who, what });
    case "found":
      return t("{who} finds {what}.", { who, what });
    case "stirred":
      return t("{who}’s {what} acts as it is drawn.", { who, what });
    case "fired":
      return t("{who}’s {what} takes effect.", { who, what });
    case "unveiled":
      return t("{from} turns out to be {what}.", { from: name(happened.from), what });
    case "grew":
      return t("{from} grows into {what}.", { from: name(happened.from), what });
    case "burst":
      return t("Time runs out on {what}.", { what });
    case "brimmed":
      return t("{who}’s gauge fills, and empties.", { who });
    case "warded":
      return t("{amount} harm is warded off.", { amount: happened.amount });
    case "dimmed":
      return t("{amount} light is lost.", { amount: happened.amount });
    case "kindled":
      return t("{amount} light is regained.", { amount: happened.amount });
    case "went":
      return t(
        "{who} takes the road to {road, select, camp {a camp} trader {a trader} event {a meeting} other {danger}}.",
        { who, road: happened.road },
      );
    case "turn":
      return t("Turn {turn} begins.", { turn: happened.turn });
    case "act":
      return t("Act {act} begins.", { act: happened.act });
    case "dealt":
      return t("{what} appears.", { what });
    case "spawned":
      return t("{count} more: {what}.", { count: happened.count, what });
    case "struck":
      return t("{what} is struck for {amount}.", { what, amount: happened.amount });
    case "hurt":
      return t("{amount} health is lost.", { amount: happened.amount });
    case "healed":
      return t("{amount} health is regained.", { amount: happened.amount });
    case "left":
      return t("{what} leaves.", { what });
    case "played":
      return t("{who} plays {what}.", { who, what });
    case "scrapped":
      return t("{who} scraps {what}.", { who, what });
    case "thawed":
      return t("{who} thaws {what}.", { who, what });
    case "froze":
      return t("{who}’s {what} freezes.", { who, what });
    case "stolen":
      return t("{who}’s {what} is stolen.", { who, what });
    case "gained":
      return t("{who} gains a {what}.", { who, what });
    case "cleared":
      return t("{who} clears {what}.", { who, what });
    case "letGo":
      return t("{who} lets go of {what}.", { who, what });
    case "repelled":
      return t("{who} repels {what}.", { who, what });
    case "answered":
      return what ? t("{who} takes {what}.", { who, what }) : t("{who} declines a boon.", { who });
    case "ended":
      return t("{who} ends the turn.", { who });
    case "over":
      return terms.endings[happened.ending];
  }
}

const refusals: Record<RefusalCode, string> = {
  "last-light/perk-first": t("Choose a perk first, or none."),
  "last-light/no-perk-now": t("A perk is chosen before the first turn, and never in a daily run."),
  "last-light/answer-first": t("Take a boon or decline it first."),
  "last-light/not-offered": t("That boon is not on offer."),
  "last-light/road-first": t("Choose your way first."),
  "last-light/no-such-way": t("That is not one of your choices here."),
  "last-light/no-coins": t("You lack the coins. Each hazard that you clear earns 1."),
  "last-light/no-such-card": t("That card is not in your hand."),
  "last-light/frozen": t("That card is frozen. It loses 1 frost each turn."),
  "last-light/no-energy": t("You lack the energy. You gain 1 each turn, and keep what you save."),
  "last-light/bad-targets": t("That card cannot reach those targets, or they are gone."),
  "last-light/hazard-gone": t("That hazard is already gone."),
  "last-light/not-yours": t("Only the player that a hazard faces can let it go."),
  "last-light/never-let-go": t("This hazard cannot be let go. Pick a card to strike it."),
};

export const words: Words<View, Move, Event> = {
  status,
  table,
  move,
  typed,
  parse: parseMove,
  typing: (view) =>
    legalMoves(view).some(({ type }) => type === "play")
      ? "Any card and hazard can be named by its place: 2 h3 plays card 2 on hazard 3."
      : null,
  event,
  group: (made, view) =>
    made.type !== "perk" || view.options.daily ? "" : made.perk ? name(made.perk) : t("No perk"),
  brief,
  why,
  cost: (amount) =>
    amount > 90
      ? t("the run, or a chance to win it")
      : t("about {health} health", { health: Math.ceil(amount) }),
  refusals,
};
