import type { Move } from "#shared/games/poker-pool/moves.ts";
import type { Options } from "#shared/games/poker-pool/options.ts";
import type { PoolText } from "#shared/games/poker-pool/text/index.ts";
import type { Event, View } from "#shared/games/poker-pool/types.ts";
import type { GameTypes } from "#web/table/game.ts";

export interface PokerPool extends GameTypes {
  options: Options;
  view: View;
  move: Move;
  event: Event;
  text: PoolText;
}
