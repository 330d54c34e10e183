// Declared here so that a device's export holds them.
import "../preferences.ts";
import type { GameSetup } from "#web/table/game.ts";
import type { Pool } from "../types.ts";

/** Poker Pool has no options. A first match is against `easy`, since `normal` seldom misses. */
const setup: GameSetup<Pool> = { presets: () => [], summary: () => [], opponents: () => ["easy"] };

export default setup;
