import type { Names, Passage, Words } from "#shared/games/words.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import { PERK_IDS } from "../content/index.ts";
import { sizeOf } from "../counts.ts";
import type { Move, RefusalCode } from "../moves.ts";
import { parseMove, typedLetGo, typedPlay } from "../typed.ts";
import type { Event, View } from "../types.ts";
import { describeCard, describeHazard, describePlay, placed } from "./describe.ts";
import { terms } from "./terms.ts";

const { name } = terms;

function status(view: View, names: Names): string {
  if (view.ending) return terms.endings[view.ending];
  const own = view.seat === null ? undefined : view.players[view.seat];
  if (!own || own.ended)
    return t("Waiting for {names, list}.", {
      names: names.filter((_, seat) => view.players[seat]?.ended === false),
    });
  if (view.turn === 0) return t("Choose a perk.");
  return own.offers.length > 0
    ? t("Take a boon, or decline.")
    : t("Play cards, let hazards go, or end your turn.");
}

function table(view: View, names: Names): Passage[] {
  const players = view.players.map((player, seat) => {
    const { energy, guards, freezes, steals, ended } = player;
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
        ...player.hand.map((card, index) =>
          t("{place}: {card}", { place: index + 1, card: describeCard(card, terms) }),
        ),
      ],
    };
  });
  const { act, health, maxHealth, light } = view;
  return [
    {
      heading: t("{world}, act {act}", { world: terms.worlds[view.options.world].name, act }),
      lines: [
        t(
          "Health {health} of {maxHealth}, light {light}, {left, plural, one {# hazard} other {# hazards}} left in the act",
          { health, maxHealth, light, left: sizeOf(view.deck) },
        ),
      ],
    },
    {
      heading: t("Hazards"),
      lines: view.row.map((hazard, index) =>
        t("h{place}: {hazard}", {
          place: index + 1,
          hazard: describeHazard(hazard, view, names, terms),
        }),
      ),
    },
    ...players,
  ];
}

function move(made: Move, view: View, names: Names): string {
  if (made.type === "play") {
    const { card, targets, side, effects } = describePlay(made, view, names, terms);
    return t(
      "Play {card}{targetsCount, plural, =0 {} other { on {targets, list}}}{hasSide, select, true { for {side}} other {}}: {effects}",
      { card, targets, hasSide: side !== null, side: side ?? "", effects },
    );
  }
  if (made.type === "letGo")
    return t("Let go of {hazard}", { hazard: placed(made.hazard, view, terms) });
  if (made.type === "answer")
    return made.kind
      ? t("Take {card}", { card: describeCard({ kind: made.kind }, terms) })
      : t("Decline");
  if (made.type === "perk")
    return made.perk ? t("Bring {perk}", { perk: terms.perks[made.perk].name }) : t("No perk");
  return t("End turn");
}

function typed(made: Move, view: View): string[] {
  if (made.type === "play") return [typedPlay(made, view)];
  if (made.type === "letGo") return [typedLetGo(made.hazard, view)];
  if (made.type === "answer") return made.kind ? [name(made.kind)] : ["no", "decline"];
  if (made.type === "perk")
    return made.perk
      ? [String(PERK_IDS.indexOf(made.perk) + 1), terms.perks[made.perk].name]
      : ["no", "none"];
  return ["e", "end", "end turn"];
}

function event(happened: Event, names: Names): string | null {
  const who = "seat" in happened ? at(names, happened.seat) : "";
  const what = "kind" in happened && happened.kind ? name(happened.kind) : "";
  switch (happened.type) {
    case "perk":
      return (
        happened.perk && t("{who} brings {perk}.", { who, perk: terms.perks[happened.perk].name })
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
  typing: "Any card and hazard can be named by its place: 2 h3 plays card 2 on hazard 3.",
  event,
  cost: (amount) =>
    amount > 90
      ? t("the run, or a chance to win it")
      : t("about {health} health", { health: Math.ceil(amount) }),
  refusals,
};
