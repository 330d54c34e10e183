/** A long hand of Crazy Eights, and a Last Light deck that holds every card in the game. */
import { games } from "#shared/games/index.ts";
import { CARD_IDS } from "#shared/games/last-light/content/index.ts";
import { DRAWN } from "../page/loading.ts";
import { type Entry, Party, type PartyOptions } from "../party.ts";
import type { Row } from "../row.ts";
import { stage } from "../workers/staging.ts";
import { growthIn, inTurn, LIGHT } from "./jobs.ts";
import { pageCost, terminalTime } from "./visit.ts";

interface Job {
  name: string;
  entry: Entry;
  options: PartyOptions;
  extraCards: number;
  /** How many are made before the cards are in play. */
  openingMoves: number;
}

const HAND: Job = {
  name: "a Crazy Eights hand of 25 cards against 5",
  entry: { id: "crazy-eights", game: games["crazy-eights"] },
  options: {},
  extraCards: 20,
  openingMoves: 0,
};

const DECK: Job = {
  name: `a Last Light deck with ${CARD_IDS.length} more cards`,
  entry: LIGHT,
  options: { seats: 1 },
  extraCards: CARD_IDS.length,
  openingMoves: 1,
};

async function measure(
  origin: string,
  { name, entry, options, extraCards, openingMoves }: Job,
): Promise<Row[]> {
  /** Each sample has a table of its own, since playing would use the cards up. */
  const sample = (
    times: number,
    use: (party: Party, link: string, key: string) => Promise<number>,
  ) =>
    inTurn(times, [0, extraCards], async (extra) => {
      await stage(origin, { extraCards: extra });
      const party = await Party.start(origin, entry, options);
      await party.host.order({ type: "configure", hints: true });
      const { waitingOn } = await party.play(openingMoves);
      const due = party.players.find(({ state }) => state?.seat === waitingOn[0]) ?? party.host;
      return use(party, `${origin}/t/${party.id}`, due.key).finally(() => party.close());
    });

  const move = await sample(31, async (party) => (await party.move()) ?? Number.NaN);
  const bytes = await sample(1, async ({ players }) =>
    Math.max(...players.map(({ state }) => JSON.stringify(state).length)),
  );
  const page = await sample(1, (_, link, key) => pageCost(link, { key }, DRAWN));
  const terminal = await sample(3, (_, link, key) => terminalTime(link, key, ["hint"], /Hint: /));
  await stage(origin, { extraCards: 0 });

  const growth = growthIn("ms");
  return [
    growth(`socket: a move, with ${name}`, ...move, bytes[1] / bytes[0]),
    growth("page: opening it", ...page),
    growth("terminal: joining it, for a hint", ...terminal),
  ];
}

export const measureCards = async (origin: string): Promise<Row[]> => [
  ...(await measure(origin, HAND)),
  ...(await measure(origin, DECK)),
];
