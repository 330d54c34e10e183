import type { NOTICES, Phrase, Unseated } from "#shared/protocol/frames.ts";
import { t } from "../message.ts";

const phrases: Record<Phrase, string> = {
  hello: t("Hello!"),
  luck: t("Good luck"),
  nice: t("Nice one"),
  oops: t("Oops"),
  moment: t("One moment"),
  thanks: t("Thanks"),
  played: t("Well played"),
  smile: t("Smile"),
  laugh: t("Laugh"),
  wow: t("Wow"),
  sad: t("Sad"),
  applause: t("Applause"),
  heart: t("Love it"),
};

const notices: Record<(typeof NOTICES)[number], (name: string, about?: string) => string> = {
  left: (name) => t("{name} left.", { name }),
  removed: (name) => t("{name} was removed by the host.", { name }),
  "took-seat": (name) => t("{name} took over a seat.", { name }),
  conceded: (name) => t("{name} conceded.", { name }),
  offered: (name) => t("{name} offered to concede.", { name }),
  "plays-on": (name) => t("{name} wants to play on.", { name }),
  "stand-in": (name) => t("A bot is playing for {name}.", { name }),
  "handed-over": (name) => t("{name} handed over their seat.", { name }),
  resumed: (name) => t("{name} ended the break.", { name }),
  nudged: (name, about = "") => t("{name} nudged {about}.", { name, about }),
  recognised: (name, about = "") => t("{name} confirmed that {about} is back.", { name, about }),
  unrecognised: (name, about = "") => t("{name} said that is not {about}.", { name, about }),
  forgotten: () => t("Someone asked to be forgotten, and has left."),
  host: (name) => t("{name} is now the host.", { name }),
};

const unseated: Record<Unseated, string> = {
  removed: t("The host removed you from your seat, so you are watching."),
  moved: t("Your seat has moved to another device. Here you are watching."),
  replaced: t("Your seat was given to someone who asked for it, so you are watching."),
  refused: t("Your request for a seat was refused. You can still watch."),
  away: t("The table went on while you were away, so you are watching."),
};

/** The people at a table, and what they can ask of each other. */
export const people = {
  chat: {
    title: t("Chat"),
    empty: t("Nobody has said anything yet."),
    field: t("Message"),
    send: t("Send"),
    muteAll: { label: t("Mute chat"), help: t("Nothing pops up over the table.") },
    mute: (name: string): string => t("Mute {name}", { name }),
    unmute: (name: string): string => t("Unmute {name}", { name }),
    phrases,
    notices,
  },
  people: {
    title: t("People and table"),
    standIn: t("Let a bot play"),
    standingIn: t("A bot is playing"),
    conceded: t("Conceded"),
    offered: t("Offers to concede"),
    remove: t("Remove"),
    replace: t("Replace with a bot"),
    passHost: t("Make host"),
    move: t("Move to next seat"),
    claim: t("Ask for this seat"),
    claiming: t("Asked"),
    otherDevice: t("Move to another device"),
    otherDeviceHelp: t(
      "Open this link there. It works once, for an hour. Whoever has it takes your seat, so do not share it.",
    ),
    privateLink: t("Your private seat link"),
    seatLinks: t("Links to each seat"),
    anotherGame: t("Play another game, or change the options"),
    concede: t("Concede"),
    leave: t("Leave the table"),
    sure: {
      leave: t("You give up your seat."),
      stay: t("Stay"),
    },
  },
  conceding: {
    title: (name: string): string => t("Concede, {name}?", { name }),
    offer: (partners: readonly string[]): string =>
      t(
        "You can only concede together, so {partners, list} will be asked. Until everyone agrees, you play on.",
        { partners },
      ),
    endsRun: (names: readonly string[]): string =>
      t("The run ends now, as a loss for {names, list}.", { names }),
    endsGame: (names: readonly string[]): string =>
      t("The game ends now, as a loss for {names, list}.", { names }),
    botFinishes: (names: readonly string[]): string =>
      t("It counts as a loss for {names, list}. A bot takes over while the others play on.", {
        names,
      }),
    done: (names: readonly string[]): string =>
      t("{names, list} conceded. A bot takes over.", { names }),
    makeOffer: t("Offer to concede"),
    offered: (names: readonly string[]): string =>
      t("{names, list} {namesCount, plural, one {offers} other {offer}} to concede.", { names }),
    awaited: (names: readonly string[]): string =>
      t("Waiting for {names, list} to agree to concede.", { names }),
    playOn: t("Play on"),
  },
  rules: {
    clock: {
      label: t("Turn clock"),
      help: t("When it runs out, a bot makes that move."),
      names: { off: t("Off"), relaxed: t("Relaxed"), brisk: t("Brisk"), day: t("A day") },
    },
    locked: {
      label: t("Lock the table"),
      help: t("Nobody new can sit down. They can still watch."),
    },
    openChat: {
      label: t("Open chat"),
      help: t("At a listed table, allow more than the preset phrases."),
    },
    hints: { label: t("Allow hints"), help: t("Players can ask what the best bot would do.") },
  },
  requests: {
    claim: (claimant: string, seat: string): string =>
      t("{claimant} asks to take over from {seat}.", { claimant, seat }),
    takeBack: (name: string): string => t("{name} asks to take back a move.", { name }),
    asked: (names: readonly string[]): string =>
      t("Waiting for {names, list} to allow your take-back.", { names }),
    away: (name: string): string => t("{name} is away.", { name }),
    idle: (name: string): string => t("{name} has not moved for a minute.", { name }),
    standIn: t("A bot is playing for you."),
    allow: t("Allow"),
    refuse: t("Refuse"),
    withdraw: t("Withdraw"),
    back: t("I am back"),
    dismiss: t("Not now"),
    unseated,
    understood: t("OK"),
    claiming: (seat: string): string =>
      t("You asked to take over from {seat}. Waiting for an answer.", { seat }),
    nobody: t(
      "Nobody is here to give you that seat. If it is yours, open this link in the browser that you played in. Or start afresh.",
    ),
    newTable: t("New table"),
  },
  next: {
    join: t("Play the next game"),
    stepOut: t("Just watch"),
    away: (names: readonly string[]): string =>
      t("{names, list} {namesCount, plural, one {is} other {are}} away.", { names }),
    without: (names: readonly string[]): string => t("Start without {names, list}", { names }),
    toTable: t("Back to the table"),
    waiting: t("The table is setting up the next game."),
    playing: t("A game is under way at this table."),
  },
};
