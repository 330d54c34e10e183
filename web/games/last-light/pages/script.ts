/** Two turns on the Wolf Road, and then its Beacon. */
import game from "#shared/games/last-light/index.ts";
import type { Move } from "#shared/games/last-light/moves.ts";
import type { Player, State } from "#shared/games/last-light/types.ts";
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import type { Tutorial } from "#web/table/tutorial.ts";

/** The ids of what is set out. The second turn's hazard and card are numbered as they are dealt. */
const [PINE, WOLF, BRIAR, PRY, CUDGEL, POULTICE, SATCHEL, SECOND_PRY] = [1, 2, 3, 4, 5, 6, 10, 12];
const [BEACON, SLEDGE, MATCH, LAST_PRY] = [30, 31, 32, 33];

const setOut =
  (run: Partial<State>, player: Partial<Player<string[]>>) =>
  (dealt: State): State => ({
    ...dealt,
    ...run,
    players: [{ ...at(dealt.players, 0), traveller: "wayfarer", ...player }],
  });

const atCard = (id: number): string => `[data-spot$=" ${id}"]`;
const atCounter = (name: string): string => `[data-stat="${name}"] > button`;

const strike = (card: number, hazard: number, otherwise?: string) => ({
  at: `${atCard(card)}, ${atCard(hazard)}`,
  task: { move: (): Move => ({ type: "play", card, option: 0, targets: [hazard] }), otherwise },
});

export const script = (): Tutorial<State, Move> => ({
  game,
  options: { world: "wolfRoad" },
  others: [],
  pages: [
    {
      position: setOut(
        {
          turn: 1,
          nextId: SATCHEL,
          deck: ["farHowl", "yearling", "lostSatchel", "fallenPine", "lostSatchel"],
          row: [
            { id: PINE, kind: "fallenPine" },
            { id: WOLF, kind: "leanWolf" },
            { id: BRIAR, kind: "briar" },
          ],
        },
        {
          energy: 1,
          hand: [
            { id: PRY, kind: "pry" },
            { id: CUDGEL, kind: "cudgel" },
            { id: POULTICE, kind: "poultice" },
          ],
          drawPile: ["pry", "pry", "pressOn", "takeStock", "shove", "cudgel", "pry"],
        },
      ),
      say: t("Reach the Beacon and clear it, before your light or your health runs out."),
      at: ["health", "light", "beacon"].map(atCounter).join(),
    },
    {
      say: t(
        "Hazards lie above your hand. A ring shows the blows needed. Touch Pry, then the Fallen Pine.",
      ),
      ...strike(PRY, PINE, t("Pry suits the Pine, which is a Barrier.")),
    },
    {
      say: t(
        "The wolf bites every turn that it stays. Cudgel costs your 1 energy: play it on the wolf.",
      ),
      ...strike(CUDGEL, WOLF, t("Cudgel suits the wolf, which is a Beast.")),
    },
    {
      say: t(
        "Each hazard that stays costs you a card next turn. Touch the Briar and let it go, for 1 health.",
      ),
      at: `${atCard(BRIAR)}, .table-actions [aria-keyshortcuts="l" i]`,
      task: { move: () => ({ type: "letGo", hazard: BRIAR }) },
    },
    {
      say: t(
        "Each turn burns 1 light, and brings 1 energy, new hazards and a new hand. End your turn.",
      ),
      at: ".light-end",
      task: { move: () => ({ type: "endTurn" }) },
    },
    {
      say: t("Some hazards hold a reward. Play Pry on the Lost Satchel."),
      ...strike(SECOND_PRY, SATCHEL),
    },
    {
      say: t(
        "This is a boon: the card that you choose joins your deck for the whole run. Take any.",
      ),
      task: {
        move: ({ players }) => ({ type: "answer", kind: at(at(at(players, 0).offers, 0), 0) }),
        allows: ({ type }) => type === "answer",
      },
    },
    {
      say: t(
        "Boons make your deck stronger through three acts. Let’s skip ahead to the end of the road.",
      ),
    },
    {
      position: setOut(
        {
          turn: 16,
          act: 3,
          health: 5,
          light: 5,
          nextId: LAST_PRY + 1,
          deck: [],
          acts: [],
          row: [{ id: BEACON, kind: "denBeacon" }],
        },
        {
          energy: 4,
          hand: [
            { id: SLEDGE, kind: "sledge" },
            { id: MATCH, kind: "lastMatch" },
            { id: LAST_PRY, kind: "pry" },
          ],
        },
      ),
      say: t(
        "The Beacon needs 13 in one turn. Unspent energy is kept, and you have saved 4: play Sledge on it.",
      ),
      ...strike(SLEDGE, BEACON),
    },
    {
      say: t(
        "Blows add up, but drain away when the turn ends. Keep going: play Last Match on the Beacon.",
      ),
      ...strike(MATCH, BEACON),
    },
    { say: t("Just 1 to go. Finish it with Pry."), ...strike(LAST_PRY, BEACON) },
    {
      say: t(
        "The Beacon is lit, and the run is won. With friends, you share one health and one light.",
      ),
    },
  ],
});
