import { t } from "../message.ts";

/** Replays, the proof of a deal and a device's statistics. Only the pages that show them fetch these. */
export const archive = {
  proof: {
    checking: t("Checking the deal…"),
    fair: t("Fair deal"),
    unfair: t("This game does not verify"),
    anyway: t("Watch it anyway"),
    unchecked: t("The deal could not be checked"),
    witnessed: t(
      "The cards came from a secret whose hash this device saw before the deal. It has now checked that secret, and replayed every move.",
    ),
    mixed: t(
      "The cards came from this device’s own random bytes and a secret whose hash it saw before the deal. It has now checked both, and replayed every move.",
    ),
    local: t(
      "This device shuffled the cards itself, from a secret that it made before the deal. It has now checked that secret, and replayed every move.",
    ),
    late: t(
      "The record’s secret matches its hash, and every move replays. This device did not see that hash before the deal, so it cannot vouch for it.",
    ),
  },
  replay: {
    title: t("Replay"),
    open: t("Replay and review"),
    start: t("The deal."),
    back: t("Back a move"),
    on: t("On a move"),
    atStart: t("This is the start of the game."),
    atEnd: t("This is the end of the game."),
    play: t("Play"),
    pause: t("Pause"),
    move: t("Move"),
    position: (move: number, moves: number): string => t("{move}/{moves}", { move, moves }),
    viewpoint: t("Whose view"),
    allCards: t("All cards"),
    moves: t("All moves"),
    save: t("Save as a file"),
    link: t("Copy a link to this move"),
    file: t("Open a saved game"),
  },
  review: {
    title: t("Review"),
    chart: t("Scores through the game"),
    costliest: (name: string): string => t("What cost {name} most", { name }),
    working: (percent: number): string => t("Reviewing… {percent}%", { percent }),
    flawless: t("The bot finds nothing that it would have done better."),
    item: (number: number, move: string): string => t("Move {number}: {move}", { number, move }),
    truer: t("the same, aimed more exactly"),
    better: (move: string, reason: string, cost: string): string =>
      t("Better: {move}. {reason} Missing it cost {cost}.", { move, reason, cost }),
  },
  you: {
    title: t("Your statistics"),
    empty: {
      title: t("No finished games yet"),
      help: t("Your results are kept on this device as you play."),
    },
    tally: (played: number, won: number): string =>
      t("{played, plural, one {# game} other {# games}}, {won} won ({percent}%)", {
        played,
        won,
        percent: Math.round((100 * won) / played),
      }),
    chart: (game: string): string => t("Your latest scores in {game}", { game }),
    latest: t("Latest score"),
    won: t("Won"),
    lost: t("Lost"),
    noScore: t("Not played out"),
    data: t("This device’s data"),
    dataHelp: t("One file holds your statistics, settings and unlocks. It never holds your seats."),
    export: t("Export"),
    import: t("Import"),
    imported: t("Imported. Results were merged with those already here."),
    refused: (why: string): string => t("{why} Nothing changed.", { why }),
    flaws: {
      "is-record": t("That file is a game’s record, not an export. Use Open a saved game."),
      "not-export": t("That file is JSON, but it is not an export from Tableside."),
      "newer-format": t("That file is from a newer version of Tableside."),
      malformed: t("That export is damaged."),
    },
  },
};
