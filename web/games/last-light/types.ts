import type { Move } from "#shared/games/last-light/moves.ts";
import type { Options } from "#shared/games/last-light/options.ts";
import type { LightText } from "#shared/games/last-light/text/index.ts";
import type { Event, View } from "#shared/games/last-light/types.ts";
import type { GameTypes } from "#web/table/game.ts";

export interface LastLight extends GameTypes {
  options: Options;
  view: View;
  move: Move;
  event: Event;
  text: LightText;
}
