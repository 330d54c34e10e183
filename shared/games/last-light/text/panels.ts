import { t } from "#shared/text/message.ts";
import { series } from "#shared/text/prose.ts";
import type { Options } from "../options.ts";
import { contentsOf } from "../piles.ts";
import type { Preview } from "../preview.ts";
import { terms } from "./terms.ts";

const named = (kinds: string[]): string =>
  kinds.length > 2 || new Set(kinds).size < kinds.length
    ? t("{count, plural, one {# hazard} other {# hazards}}", { count: kinds.length })
    : t("{hazards, list}", { hazards: kinds.map(terms.name) });

function outcomesOf(seen: Preview): string[] {
  const {
    health,
    light,
    progress,
    cleared,
    repelled,
    hazards,
    frozen,
    stolen,
    freezes,
    steals,
    gained,
  } = seen;
  return [
    cleared.length > 0
      ? t("clears {hazards}", { hazards: named(cleared) })
      : progress > 0 && t("adds {progress} progress", { progress }),
    repelled.length > 0 && t("repels {hazards}", { hazards: named(repelled) }),
    health < 0 && t("costs {health} health", { health: -health }),
    health > 0 && t("heals {health}", { health }),
    light < 0 && t("burns {light} light", { light: -light }),
    hazards > 0 && t("brings {hazards, plural, one {# hazard} other {# hazards}}", { hazards }),
    frozen > 0 && t("freezes {frozen, plural, one {# card} other {# cards}}", { frozen }),
    stolen > 0 && t("loses {stolen, plural, one {# card} other {# cards}}", { stolen }),
    freezes > 0 &&
      t("adds {freezes, plural, one {# freeze} other {# freezes}} to come", { freezes }),
    steals > 0 && t("adds {steals, plural, one {# steal} other {# steals}} to come", { steals }),
    ...Object.entries(contentsOf(gained)).map(([kind, count]) =>
      t("adds {card}{count, plural, one {} other { ×#}} to the deck", {
        card: terms.name(kind),
        count,
      }),
    ),
  ].filter((outcome) => outcome !== false);
}

function preview(seen: Preview): string {
  const { early, sure, ending } = seen;
  if (ending)
    return t(
      "{early, select, true {If nobody does more, this} other {This}} {ending, select, won {wins} other {loses}} the run{sure, select, true {} other {, if the cards fall badly}}!",
      { early, sure, ending },
    );
  const outcomes = outcomesOf(seen);
  return outcomes.length > 0
    ? t(
        "{early, select, true {If nobody does more, this} other {This}} {outcomes, list}{sure, select, true {} other {, if the cards fall badly}}.",
        { early, sure, outcomes },
      )
    : t(
        "{early, select, true {If nobody does more, this} other {This}} does no harm{sure, select, true {} other {, if the cards fall badly}}.",
        { early, sure },
      );
}

/** What ending the turn costs, in few enough words for its button. */
function price({ ending, health, light, sure, early }: Preview): string {
  const certain = sure && !early;
  if (ending === "won") return certain ? t("Wins the run") : t("May win the run");
  if (ending) return certain ? t("Loses the run!") : t("May lose the run");
  const costs = [
    health !== 0 && t("{change, signed} health", { change: health }),
    light !== 0 && t("{change, signed} light", { change: light }),
  ].filter((cost) => cost !== false);
  return costs.length > 0 ? series(costs) : t("Costs nothing");
}

export const panels = {
  progress: (world: string, act: number): string => t("Act {act} · {world}", { world, act }),
  preview,
  price,
  run: ({ world, difficulty = 0, short = false }: Options): string =>
    t(
      "{world}{short, select, true {, short} other {}}{difficulty, plural, =0 {} other {, difficulty #}}",
      { world: terms.worlds[world].name, short, difficulty },
    ),
  counters: {
    health: { name: t("Health"), help: t("the whole team shares it, and at 0 the run is lost.") },
    light: { name: t("Light"), help: t("each turn burns 1. Clear the Beacon before it is gone.") },
    energy: {
      name: t("Energy"),
      help: t("pays the cost in a card’s corner. You gain 1 each turn, and keep what you save."),
    },
    guards: {
      name: t("Guards"),
      help: t("each cancels one steal or freeze, and is kept until then."),
    },
    freezes: {
      name: t("Freezes"),
      help: t("each will lock a card of your next hand, unless a guard cancels it."),
    },
    steals: {
      name: t("Steals"),
      help: t("each will take a card of your next hand for good, unless a guard cancels it."),
    },
    edge: { name: t("Edge"), help: t("is added to your next strike, and lapses with the turn.") },
    ward: { name: t("Ward"), help: t("is taken off the next hurts, and lapses with the turn.") },
    coins: {
      name: t("Coins"),
      help: t("clearing hazards earns them. Spend them on the road between acts."),
    },
    beacon: {
      name: t("Beacon"),
      help: t("what the finale needs, after the last act. Press to see it."),
    },
  },
  rows: {
    world: t("Hazards"),
    hand: t("Your hand"),
    handOf: (player: string): string => t("{player}’s hand", { player }),
    range: (first: number, last: number, count: number): string =>
      t("{first}-{last} of {count}", { first, last, count }),
    back: (row: string): string => t("{row}: back", { row }),
    on: (row: string): string => t("{row}: on", { row }),
    targets: (count: number): string =>
      t("{count, plural, one {# target} other {# targets}}", { count }),
    empty: { world: t("The way is clear."), hand: t("No cards in hand.") },
  },
  aim: {
    strike: t("Pick a hazard to strike."),
    repel: t("Pick a hazard to repel."),
    scrap: t("Pick a card to scrap."),
    thaw: t("Pick frozen cards to thaw."),
    sweep: t("Pick a hazard. All that face the same player are hit."),
    noTarget: t("There is nothing to strike."),
    wasted: t("That would do nothing just now."),
    notTarget: t("That is not a target for this card."),
    ended: t("You have ended this turn."),
  },
  actions: {
    endTurn: t("End turn"),
    letGo: t("Let go"),
    play: t("Play"),
    cancel: t("Cancel"),
  },
  confirm: { yes: t("Do it"), unused: t("You have a card that could still clear a hazard.") },
  whose: (player: string, question: string): string =>
    t("{player}: {question}", { player, question }),
  option: (card: string): string => t("{card}: choose one", { card }),
  offer: {
    title: t("A boon"),
    help: t("It joins your hand now, and your deck for this run."),
    decline: t("Decline"),
  },
  team: { title: t("Team"), ended: t("Ended"), acting: t("Acting") },
  piles: { title: t("Piles"), empty: t("Empty") },
  guide: {
    title: t("This world"),
    hazards: t("Hazards"),
    boons: t("Boons"),
    legend: t(
      "Clear is what you get for filling a hazard’s ring. Let go is the price of walking away from it. Stays happens if it is still there when the turn ends.",
    ),
  },
  picker: {
    record: (won: number, played: number): string =>
      played > 0 ? t("Won {won} of {played}", { won, played }) : t("No full run yet"),
    sparks: (sparks: number): string =>
      t(
        "You have {sparks, plural, one {# spark} other {# sparks}} to spend. Runs and feats earn more.",
        { sparks },
      ),
  },
  summary: {
    turns: t("Turns"),
    act: t("Act"),
    score: t("Score"),
    earned: (sparks: number, total: number): string =>
      t("+{sparks, plural, one {# spark} other {# sparks}}. You have {total} to spend.", {
        sparks,
        total,
      }),
    result: (world: string, won: boolean, score: number, daily?: string): string =>
      t(
        "Last Light{daily}, {world}: {won, select, true {won} other {lost}}, {score, plural, one {# point} other {# points}}",
        { daily: daily ? ` ${daily}` : "", world, won, score },
      ),
  },
  daily: {
    title: t("Daily run"),
    help: t("Everyone gets the same cards today. Only your first attempt is scored."),
    start: t("Start"),
    resume: t("Go on"),
    again: t("Play again, unscored"),
    copy: t("Copy result"),
    unscored: t("This was not the day’s scored try."),
  },
  settings: {
    confirm: {
      label: t("Ask before a move"),
      help: t("A risky move loses the run, or ends a turn at a cost."),
      names: { always: t("Always"), risky: t("If risky"), never: t("Never") },
    },
    music: t("Music"),
  },
  keys: {
    card: t("Pick a card in your hand’s window"),
    move: t("Move between cards, and past a window’s edge"),
    press: t("Pick the card or target"),
    world: t("Page the hazards. With Shift, by one card"),
    hand: t("Page your hand. With Shift, by one card"),
    play: t("Play with the targets chosen"),
    letGo: t("Let go of the picked hazard"),
    endTurn: t("End the turn"),
    cancel: t("Cancel"),
  },
};
