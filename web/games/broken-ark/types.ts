import type { Move } from "#shared/games/broken-ark/moves.ts";
import type { Options } from "#shared/games/broken-ark/options.ts";
import type { ArkText } from "#shared/games/broken-ark/text/index.ts";
import type { Event, View } from "#shared/games/broken-ark/types.ts";
import type { CardTypes } from "#web/kit/game.ts";

export interface BrokenArk extends CardTypes {
  options: Options;
  view: View;
  move: Move;
  event: Event;
  text: ArkText;
}
