/** Paces the table's states for a scene. */
import type { GameTypes } from "../games/game.ts";
import type { Moment } from "./play.ts";

export interface TableScene<Types extends GameTypes = GameTypes> {
  /** Draws a moment at once. An animation under way is cut short, and its promise settles. */
  show(moment: Moment<Types>): void;
  /**
   * Moves from one moment to the next by the latter's events, and ends as `show(to)` would.
   * `from` is null for the opening deal. Every duration is multiplied by `timeScale`, which is 0
   * when the player wants no motion; sounds still play.
   */
  animate(from: Moment<Types> | null, to: Moment<Types>, timeScale: number): Promise<void>;
  destroy(): void;
}
