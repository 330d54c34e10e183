import type { NOTICES, Phrase, Unseated } from "../../protocol/frames.ts";
import { list } from "./phrases.ts";

const phrases: Record<Phrase, string> = {
  hello: "Hello!",
  luck: "Good luck",
  nice: "Nice one",
  oops: "Oops",
  moment: "One moment",
  thanks: "Thanks",
  played: "Well played",
  smile: "Smile",
  laugh: "Laugh",
  wow: "Wow",
  sad: "Sad",
  applause: "Applause",
  heart: "Love it",
};

const notices: Record<(typeof NOTICES)[number], (name: string) => string> = {
  left: (name) => `${name} left.`,
  removed: (name) => `${name} was removed by the host.`,
  "took-seat": (name) => `${name} took over a seat.`,
  conceded: (name) => `${name} conceded.`,
  offered: (name) => `${name} offered to concede.`,
  "plays-on": (name) => `${name} wants to play on.`,
  "stand-in": (name) => `A bot is playing for ${name}.`,
  host: (name) => `${name} is now the host.`,
};

const unseated: Record<Unseated, string> = {
  removed: "The host removed you from your seat, so you are watching.",
  moved: "Your seat has moved to another device. Here you are watching.",
  replaced: "Your seat was given to someone who asked for it, so you are watching.",
  refused: "Your request for a seat was refused. You can still watch.",
  away: "The table went on while you were away, so you are watching.",
};

/** The people at a table, and what they can ask of each other. */
export const company = {
  chat: {
    title: "Chat",
    empty: "Nobody has said anything yet.",
    field: "Message",
    send: "Send",
    muteAll: { label: "Mute chat", help: "Nothing pops up over the table." },
    mute: (name: string): string => `Mute ${name}`,
    unmute: (name: string): string => `Unmute ${name}`,
    phrases,
    notices,
  },
  people: {
    title: "People and table",
    standIn: "Let a bot play",
    standingIn: "A bot is playing",
    conceded: "Conceded",
    offered: "Offers to concede",
    remove: "Remove",
    replace: "Replace with a bot",
    passHost: "Make host",
    move: "Move to next seat",
    claim: "Ask for this seat",
    claiming: "Asked",
    otherDevice: "Move to another device",
    otherDeviceHelp:
      "Open this link there. It works once, for an hour. Whoever has it takes your seat, so do not share it.",
    privateLink: "Your private seat link",
    seatLinks: "Links to each seat",
    anotherGame: "Play another game, or change the options",
    concede: "Concede",
    leave: "Leave the table",
    sure: {
      leave: "You give up your seat.",
      leaveGame: "You give up your seat, and this game counts as your loss.",
      stay: "Stay",
    },
  },
  conceding: {
    title: (name: string): string => `Concede, ${name}?`,
    offer: (partners: readonly string[]): string =>
      `You can only concede together, so ${list(partners)} will be asked. Until everyone agrees, you play on.`,
    endsRun: (names: readonly string[]): string =>
      `The run ends now, as a loss for ${list(names)}.`,
    endsGame: (names: readonly string[]): string =>
      `The game ends now, as a loss for ${list(names)}.`,
    botFinishes: (names: readonly string[]): string =>
      `It counts as a loss for ${list(names)}. A bot takes over while the others play on.`,
    done: (names: readonly string[]): string => `${list(names)} conceded. A bot takes over.`,
    makeOffer: "Offer to concede",
    offered: (names: readonly string[]): string =>
      `${list(names)} ${names.length === 1 ? "offers" : "offer"} to concede.`,
    awaited: (names: readonly string[]): string =>
      `Waiting for ${list(names)} to agree to concede.`,
    playOn: "Play on",
  },
  rules: {
    clock: {
      label: "Turn clock",
      help: "When it runs out, a bot makes that move.",
      names: { off: "Off", relaxed: "Relaxed", brisk: "Brisk" },
    },
    locked: { label: "Lock the table", help: "Nobody new can sit down. They can still watch." },
    openChat: {
      label: "Open chat",
      help: "At a listed table, allow more than the preset phrases.",
    },
    hints: { label: "Allow hints", help: "Players can ask what the best bot would do." },
  },
  requests: {
    claim: (claimant: string, seat: string): string =>
      `${claimant} asks to take over from ${seat}.`,
    takeBack: (name: string): string => `${name} asks to take back a move.`,
    asked: (names: readonly string[]): string =>
      `Waiting for ${list(names)} to allow your take-back.`,
    away: (name: string): string => `${name} is away.`,
    idle: (name: string): string => `${name} has not moved for a minute.`,
    standIn: "A bot is playing for you.",
    allow: "Allow",
    refuse: "Refuse",
    withdraw: "Withdraw",
    back: "I am back",
    dismiss: "Not now",
    unseated,
    understood: "OK",
    claiming: (seat: string): string =>
      `You asked to take over from ${seat}. Waiting for an answer.`,
    nobody:
      "Nobody is here to give you that seat. If it is yours, open this link in the browser that you played in. Or start afresh.",
    newTable: "New table",
  },
  next: {
    join: "Play the next game",
    joined: "You have a seat in the next game.",
    stepOut: "Just watch",
    joining: (names: readonly string[]): string => `${list(names)} will play in the next game.`,
    away: (names: readonly string[]): string =>
      `${list(names)} ${names.length === 1 ? "is" : "are"} away.`,
    without: (names: readonly string[]): string => `Start without ${list(names)}`,
    toTable: "Back to the table",
    waiting: "The table is setting up the next game.",
    playing: "A game is under way at this table.",
  },
};
