const list = (names: readonly string[]): string => new Intl.ListFormat("en-GB").format(names);

export const table = {
  loading: "Setting the table…",
  home: "Home",
  menu: "Menu",
  watching: "Watching",
  formerPlayer: "Someone who left",
  yourTurnTitle: (game: string): string => `Your turn · ${game}`,
  title: (game: string): string => `${game} · Tableside`,
  secondsLeft: (seconds: number): string =>
    `${seconds} ${seconds === 1 ? "second" : "seconds"} left`,

  thinking: "Thinking",

  moves: "Moves",
  noMoves: "Moves are listed here as they are made.",
  rules: "How to play",
  mute: "Mute sound",
  unmute: "Turn sound on",
  settings: "Settings",
  keys: "Keyboard",
  asText: "The table as text",
  showText: "Show the table as text",
  hideText: "Hide the text table",
  yourMoves: "Your moves",
  keysHelp: "Show these keys",

  sheets: {
    open: "Score sheets",
    earlier: "The sheet before",
    later: "The sheet after",
    loading: "Fetching the sheet…",
  },

  handOver: {
    pass: (name: string): string => `Pass the device to ${name}`,
    why: "The cards stay hidden until they are ready.",
    accept: (name: string): string => `I am ${name}`,
  },

  ending: {
    youWin: "You win!",
    youShare: (others: readonly string[]): string => `${list(["You", ...others])} win!`,
    wins: (name: string): string => `${name} wins`,
    share: (names: readonly string[]): string => `${list(names)} win`,
    botOf: (name: string): string => `${name}’s bot`,
    allWin: "Everyone wins",
    lost: "The run is lost",
    abandoned: "The game was abandoned",
    faulted: "The game broke down",
    unshown: "A fault in the game's own code keeps it from being shown. Its result stands.",
    hostGoesOn: "The table is still open. The host can set up another game.",
    toRoom: "Back to the waiting room",
    conceded: (names: readonly string[]): string => `${list(names)} conceded.`,
    show: "Result",
    aside: "See the table",
    copy: "Copy result",
    copied: "Result copied",
    rematch: "Rematch",
    agreed: (names: readonly string[]): string =>
      `${list(names)} ${names.length === 1 ? "wants" : "want"} a rematch.`,
    waiting: (names: readonly string[]): string => `Waiting for ${list(names)} to agree.`,
  },
};
