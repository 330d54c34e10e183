import { t } from "../message.ts";

export const table = {
  loading: t("Setting the table…"),
  home: t("Home"),
  menu: t("Menu"),
  watching: t("Watching"),
  formerPlayer: t("Someone who left"),
  yourTurnTitle: (game: string): string => t("Your turn · {game}", { game }),
  title: (game: string): string => t("{game} · Tableside", { game }),
  secondsLeft: (seconds: number): string =>
    t("{seconds, plural, one {# second} other {# seconds}} left", { seconds }),

  thinking: t("Thinking"),

  moves: t("Moves"),
  noMoves: t("Moves are listed here as they are made."),
  rules: t("How to play"),
  mute: t("Mute sound"),
  unmute: t("Turn sound on"),
  settings: t("Settings"),
  keys: t("Keyboard"),
  asText: t("The table as text"),
  showText: t("Show the table as text"),
  hideText: t("Hide the text table"),
  yourMoves: t("Your moves"),
  keysHelp: t("Show these keys"),

  sheets: {
    open: t("Score sheets"),
    earlier: t("The sheet before"),
    later: t("The sheet after"),
    loading: t("Fetching the sheet…"),
  },

  handOver: {
    pass: (name: string): string => t("Pass the device to {name}", { name }),
    why: t("The cards stay hidden until they are ready."),
    accept: (name: string): string => t("I am {name}", { name }),
  },

  ending: {
    youWin: t("You win!"),
    youShare: (others: readonly string[]): string =>
      t("{names, list} win!", { names: [t("You"), ...others] }),
    wins: (name: string): string => t("{name} wins", { name }),
    share: (names: readonly string[]): string => t("{names, list} win", { names }),
    botOf: (name: string): string => t("{name}’s bot", { name }),
    allWin: t("Everyone wins"),
    lost: t("The run is lost"),
    abandoned: t("The game was abandoned"),
    faulted: t("The game broke down"),
    unshown: t("A fault in the game’s own code keeps it from being shown. Its result stands."),
    hostGoesOn: t("The table is still open. The host can set up another game."),
    toRoom: t("Back to the waiting room"),
    conceded: (names: readonly string[]): string => t("{names, list} conceded.", { names }),
    show: t("Result"),
    aside: t("See the table"),
    copy: t("Copy result"),
    copied: t("Result copied"),
    rematch: t("Rematch"),
    agreed: (names: readonly string[]): string =>
      t("{names, list} {namesCount, plural, one {wants} other {want}} a rematch.", { names }),
    waiting: (names: readonly string[]): string =>
      t("Waiting for {names, list} to agree.", { names }),
  },
};
