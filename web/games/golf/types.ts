import type { Move } from "#shared/games/golf/moves.ts";
import type { Options } from "#shared/games/golf/options.ts";
import type { GolfText } from "#shared/games/golf/text/index.ts";
import type { Event, View } from "#shared/games/golf/types.ts";
import type { GameTypes } from "#web/table/game.ts";

export interface Golf extends GameTypes {
  options: Options;
  view: View;
  move: Move;
  event: Event;
  text: GolfText;
}
