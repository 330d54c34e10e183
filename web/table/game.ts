/** What a game gives the site. Only its entry is in the first download; the rest loads on demand. */
import type { JSX } from "preact";
import type { Seating } from "#shared/games/game.ts";
import type { GameText } from "#shared/games/words.ts";
import type { LeastSizes } from "#web/stage/least.ts";
import type { Portraits } from "#web/ui/faces.ts";
import type { Play } from "./play.ts";
import type { TableScene } from "./playback.ts";

/** The types that one game is made of, named once for everything on this page. */
export interface GameTypes {
  options: unknown;
  view: unknown;
  move: unknown;
  event: unknown;
  text: GameText;
}

/** A game's line in the registry. */
export interface GameEntry<Types extends GameTypes = GameTypes> {
  blurb(): { name: string; line: string };
  /** The address of the tile's picture. */
  cover: string;
  /** The colour of the table. */
  cloth: string;
  seating: Seating;
  /** The seat that acts first, if it is not the first seat. "Play now" gives it to the player. */
  opener?: number;
  minutes: number;
  /** Whether its score is no figure to compare games by, so that statistics and standings leave it out. */
  scoreless?: boolean;
  /** The options that bring it down to about five minutes, for someone's first "Play now". */
  short?: Partial<Types["options"]>;
  catalogue(): Promise<{ default: Types["text"] }>;
  setup(): Promise<{ default: GameSetup<Types> }>;
  /** Brings Phaser with it. */
  table(): Promise<{ default: GameTable<Types> }>;
  /**
   * Its own pages, such as a tutorial. Each is the default export of its `pages/PATH.tsx`, shown at
   * `/games/GAME/PATH` and linked from its tile.
   */
  pages?: { path: string; name(): string }[];
}

/** An entry as a game writes it. Without a `setup` or a `table`, it gets the kit's plain one. */
export type GameListing<Types extends GameTypes = GameTypes> = Omit<
  GameEntry<Types>,
  "setup" | "table"
> &
  Partial<Pick<GameEntry<Types>, "setup" | "table">>;

export interface Preset<Options> {
  name: string;
  help: string;
  options: Options;
}

/** It is typed as a method so that every game's entry fits the one registry. */
type Change<Options> = { change(options: Options): void }["change"];

export interface OptionsProps<Types extends GameTypes> {
  text: Types["text"];
  options: Types["options"];
  /** Null for everyone but the host, who alone may change them. */
  onChange: Change<Types["options"]> | null;
}

/** What the waiting room, the lobby and the settings need. It is small, and has no Phaser. */
export interface GameSetup<Types extends GameTypes = GameTypes> {
  /** Each preset is the table's present options with its own choices applied. */
  presets(options: Types["options"], text: Types["text"]): Preset<Types["options"]>[];
  /** A few words for each option worth knowing before joining. */
  summary(options: Types["options"], text: Types["text"]): string[];
  /** Left out by a game that has no options. */
  Options?(props: OptionsProps<Types>): JSX.Element;
  /** This game's rows in the device's settings. */
  Settings?(props: { text: Types["text"] }): JSX.Element;
  portraits?: Portraits;
  /** For the statistics page, where a game counts feats over many games by itself. Others have a `feats.ts`. */
  feats?(): { name: string; line: string; earned: boolean }[];
  /** The opponents for "Play now". Without it, `normal` bots fill the usual seats. */
  opponents?(): string[];
  /**
   * Hears of a game that counted for this device's owner, perhaps twice. `id` is its `Play`'s, and
   * `beaten` names the bots that they beat, in a game that was played out.
   */
  finished?(id: string, view: Types["view"], beaten: string[]): void;
  /** The options for a new table on this device. Without it, the defaults. */
  usualOptions?(): Types["options"];
}

export interface PlayProps<Types extends GameTypes> {
  play: Play<Types>;
}

export interface EndingProps<Types extends GameTypes> extends PlayProps<Types> {
  /** Sets the table up again with other options. Null for all but the host. */
  playNext: Change<Types["options"]> | null;
}

export interface Drawer<Types extends GameTypes> {
  label(text: Types["text"]): string;
  /** An SVG's source. */
  icon: string;
  /** Whether it stays open beside the table, on a screen with room for it. */
  pinned?: boolean;
  /** Whether its button is lit, because something in it has just changed. */
  lit?(play: Play<Types>): boolean;
  Panel(props: PlayProps<Types>): JSX.Element;
}

export interface KeyHelp {
  keys: string[];
  does: string;
}

/** The table in play. Phaser draws the scene; Preact draws whatever is text or a button. */
export interface GameTable<Types extends GameTypes = GameTypes> {
  /** Starts drawing inside `parent`, and follows its size. */
  mount(parent: HTMLElement, play: Play<Types>): Promise<TableScene<Types>>;
  /** The least room that its layout needs. With less, the scene and its overlay scroll. */
  least?: LeastSizes;
  /** Whether a hand lies in one long row, which wants all the width of a phone on its side. */
  longHand?: boolean;
  /** Whether this view is a wait between deals, which no bot is seen to consider. */
  paused?(view: Types["view"]): boolean;
  /** What the status line says while a long animation plays, in place of a prompt that has passed. */
  caption?(
    events: readonly Types["event"][],
    text: Types["text"],
    play: Play<Types>,
  ): string | null;
  /** What the status line says in place of the usual prompt, such as a tip or the next step of a move. */
  prompt?(play: Play<Types>): string | null;
  /** Shows a hint on the table itself, where words are not enough. */
  suggest?(play: Play<Types>, move: Types["move"]): void;
  /** For the text table: controls for what its listed moves leave open, and how they change a move. */
  refine?: {
    Controls(props: PlayProps<Types>): JSX.Element | null;
    move(play: Play<Types>, listed: Types["move"]): Types["move"];
  };
  /** How far the game has got, in a few words beside its name. It covers nothing on the table. */
  Progress?(props: PlayProps<Types>): JSX.Element | null;
  /** Buttons for the viewer's moves, beside the status line. */
  Actions?(props: PlayProps<Types>): JSX.Element | null;
  /** Panels, sheets and dialogs, over the scene. */
  Overlay?(props: PlayProps<Types>): JSX.Element | null;
  /** Scores, rules and the like, each opened from the top bar. */
  drawers: Drawer<Types>[];
  /** The body of the closing dialog. The site adds the headline and what to do next. */
  Ending(props: EndingProps<Types>): JSX.Element;
  /** The result as plain text, for copying. */
  resultText(play: Play<Types>): string;
  keys(text: Types["text"]): KeyHelp[];
}
