import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import { featOf, type Measure } from "../feats.ts";
import { terms } from "./terms.ts";

/** A measure with several goals has a name for each. */
const SAID: Record<
  Measure,
  (goal: number, subject: string) => [names: string | string[], line: string]
> = {
  runs: (goal) => [
    [t("On the Road"), t("Well Trodden"), t("Worn Boots"), t("A Hundred Dusks")],
    t("Finish {goal, plural, one {a run} other {# runs}}.", { goal }),
  ],
  wins: (goal) => [
    [t("First Flame"), t("Lamp Tender"), t("Keeper of the Light")],
    t("Win {goal, plural, one {a run} other {# runs}}.", { goal }),
  ],
  world: (_, subject) => [t("{subject} Lit", { subject }), t("Win in {subject}.", { subject })],
  traveller: (_, subject) => [
    t("The {subject}’s Way", { subject }),
    t("Win as the {subject}.", { subject }),
  ],
  short: () => [t("First Steps"), t("Win a short run.")],
  act: (goal) => [t("Far From Home"), t("Reach act {goal}.", { goal })],
  difficulty: (goal) => [
    [t("Uphill"), t("The Hard Way"), t("Against the Wind"), t("The Darkest Road")],
    t("Win at difficulty {goal} or above.", { goal }),
  ],
  blow: (goal) => [[t("Heavy Hand"), t("Thunderclap")], t("Land a blow of {goal}.", { goal })],
  clears: (goal) => [
    [t("Three in One"), t("Clean Sweep")],
    t("Clear {goal} hazards with one move.", { goal }),
  ],
  chain: (goal) => [
    [t("Quick Fingers"), t("Whirlwind")],
    t("Play {goal} cards in one turn.", { goal }),
  ],
  relics: (goal) => [
    [t("Collector"), t("Treasure House")],
    t("End a run with {goal} relics.", { goal }),
  ],
  team: (goal) => [
    [t("Good Company"), t("Full Party")],
    t("Win in a team of {goal} or more.", { goal }),
  ],
  coins: (goal) => [t("Tight Fist"), t("End a run with {goal} coins.", { goal })],
  upgrades: (goal) => [t("Well Honed"), t("End a run with {goal} upgraded cards.", { goal })],
  letGo: (goal) => [t("Not My Trouble"), t("Let go of {goal} hazards in one run.", { goal })],
  scrapped: (goal) => [t("Bare Essentials"), t("Scrap {goal} cards in one run.", { goal })],
  unveiled: (goal) => [t("Clear Sighted"), t("Unveil {goal} hazards in one run.", { goal })],
  grew: (goal) => [t("Green Fingers"), t("See hazards grow {goal} times in one run.", { goal })],
  stirred: (goal) => [
    t("Full of Voices"),
    t("Have {goal} cards act as they are drawn in one run.", { goal }),
  ],
  danger: (goal) => [t("Trouble Seeker"), t("Take {goal} dangerous roads in one run.", { goal })],
  light: (goal) => [t("Home for Tea"), t("Win with {goal} light left.", { goal })],
  lastLight: () => [t("Last Light"), t("Win with exactly 1 light.")],
  lastBreath: () => [t("By a Thread"), t("Win with exactly 1 health.")],
  whole: () => [t("Not a Scratch"), t("Win at full health.")],
  steadfast: () => [t("Stubborn"), t("Win without letting go of anything.")],
  daily: () => [t("A Good Day"), t("Win a daily run.")],
};

export function describeFeat(id: string): { name: string; line: string } {
  const { measure, goal, rung, subject = "" } = featOf(id);
  const [names, line] = SAID[measure](goal, terms.name(subject));
  return { name: at([names].flat(), rung), line };
}
