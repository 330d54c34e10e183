import { counted } from "./phrases.ts";

/** Replays, the proof of a deal, hints, standings and a device's own statistics. */
export const records = {
  aids: {
    hint: "Hint",
    suggestion: (move: string): string => `The hard bot would: ${move}`,
    play: "Do it",
    takeBack: "Take back",
  },
  proof: {
    checking: "Checking the deal…",
    fair: "Fair deal",
    unfair: "This game does not verify",
    anyway: "Watch it anyway",
    unchecked: "The deal could not be checked",
    witnessed:
      "The cards came from a secret whose hash this device saw before the deal. It has now checked that secret, and replayed every move.",
    mixed:
      "The cards came from this device’s own random bytes and a secret whose hash it saw before the deal. It has now checked both, and replayed every move.",
    local:
      "This device shuffled the cards itself, from a secret that it made before the deal. It has now checked that secret, and replayed every move.",
    late: "The record’s secret matches its hash, and every move replays. This device did not see that hash before the deal, so it cannot vouch for it.",
  },
  replay: {
    title: "Replay",
    open: "Replay and review",
    start: "The deal.",
    back: "Back a move",
    on: "On a move",
    play: "Play",
    pause: "Pause",
    move: "Move",
    position: (move: number, moves: number): string => `${move}/${moves}`,
    viewpoint: "Whose view",
    allCards: "All cards",
    moves: "All moves",
    save: "Save as a file",
    link: "Copy a link to this move",
    file: "Open a saved game",
  },
  review: {
    title: "Review",
    chart: "Scores through the game",
    costliest: (name: string): string => `What cost ${name} most`,
    working: (percent: number): string => `Reviewing… ${percent}%`,
    flawless: "The bot finds nothing that it would have done better.",
    item: (number: number, move: string): string => `Move ${number}: ${move}`,
    truer: "the same, aimed more exactly",
    better: (move: string, cost: string): string => `Better: ${move}. It cost ${cost}.`,
  },
  group: {
    title: "Standings",
    player: "Player",
    played: "Played",
    won: "Won",
    rating: "Rating",
    best: "Best",
    recent: "Recent games",
    empty: "No game has been finished here yet.",
    game: (number: number, game: string): string => `${number}. ${game}`,
  },
  you: {
    title: "Your statistics",
    empty: {
      title: "No finished games yet",
      help: "Your results are kept on this device as you play.",
    },
    tally: (played: number, won: number): string =>
      `${counted(played, "game")}, ${won} won (${Math.round((100 * won) / played)}%)`,
    chart: (game: string): string => `Your latest scores in ${game}`,
    latest: "Latest score",
    won: "Won",
    lost: "Lost",
    data: "This device’s data",
    dataHelp: "One file holds your statistics, settings and unlocks. It never holds your seats.",
    export: "Export",
    import: "Import",
    imported: "Imported. Results were merged with those already here.",
    refused: (why: string): string => `${why} Nothing changed.`,
    flaws: {
      "is-record": "That file is a game’s record, not an export. Use Open a saved game.",
      "not-export": "That file is JSON, but it is not an export from Tableside.",
      "newer-format": "That file is from a newer version of Tableside.",
      malformed: "That export is damaged.",
    },
  },
};
