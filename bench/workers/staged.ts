/** The real Worker, set up for what play would take too long to reach. Locally, all objects share this isolate. */
import crazyEights from "#shared/games/crazy-eights/index.ts";
import { CARD_IDS } from "#shared/games/last-light/content/index.ts";
import lastLight from "#shared/games/last-light/index.ts";
import { sortHand } from "#shared/kit/hands.ts";
import type { Env } from "#worker/env.ts";
import app from "#worker/index.ts";
import type { Staging } from "./staging.ts";

export { Allowance, Lobby, Player, Table } from "#worker/index.ts";

let skipped = 0;
let extraCards = 0;

const { now } = Date;
Date.now = () => now() + skipped;

const dealEights = crazyEights.setup;
crazyEights.setup = (...args) => {
  const state = dealEights(...args);
  const extra = state.stock.slice(0, extraCards);
  const hands = state.hands.map((hand, seat) =>
    state.due.includes(seat) ? sortHand([...hand, ...extra]) : hand,
  );
  return { ...state, hands, stock: state.stock.slice(extraCards) };
};

const beginRun = lastLight.setup;
lastLight.setup = (...args) => {
  const state = beginRun(...args);
  const discards = CARD_IDS.slice(0, extraCards);
  return { ...state, players: state.players.map((player) => ({ ...player, discards })) };
};

export default {
  async fetch(request, env, ctx) {
    if (new URL(request.url).pathname !== "/api/stage") return app.fetch(request, env, ctx);
    const staging: Staging = await request.json();
    skipped += staging.skipMs ?? 0;
    extraCards = staging.extraCards ?? extraCards;
    return new Response();
  },
} satisfies ExportedHandler<Env>;
