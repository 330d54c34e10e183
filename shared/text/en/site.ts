import { list } from "./phrases.ts";

const settings = {
  title: "Settings",
  name: "Your name",
  language: "Language",
  sound: { label: "Sound", help: "Quiet sounds for moves and for your turn." },
  volume: "Volume of effects",
  speed: {
    label: "Animation speed",
    help: "How quickly things move on the table.",
    names: { slow: "Slow", normal: "Normal", fast: "Fast", instant: "Instant" },
  },
  botPace: {
    label: "Bot pace",
    help: "How long a bot is seen to think.",
    names: { relaxed: "Relaxed", normal: "Normal", quick: "Quick" },
  },
  cards: "Cards",
  cardTheme: {
    label: "Card theme",
    help: "Dark cards are easier on the eyes at night.",
    names: { classic: "Classic", dark: "Dark" },
  },
  fourColour: { label: "Four colours", help: "Each suit has a colour of its own." },
};

const home = {
  headline: "Pull up a chair.",
  promise: "Games with friends from one link. No accounts.",
  games: "Games",
  players: (min: number, max: number): string =>
    min === max ? `${max} players` : `${min}–${max} players`,
  minutes: (minutes: number): string => `${minutes} min`,
  playNow: "Play now",
  invite: "Invite friends",
  setUpHere: "Set up on this device",
  quickMatch: "Quick match",
};

const join = {
  label: "Table code or link",
  join: "Join",
  wrong: (length: number): string =>
    `A code has ${length} letters and digits, and never 0, 1, I, L or O. A whole link works too.`,
};

function age(minutes: number): string {
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${minutes} min ago`;
  return `${Math.floor(minutes / 60)} h ago`;
}

const lobby = {
  title: "Public tables",
  loading: "Looking for tables",
  game: "Game",
  allGames: "All games",
  empty: {
    title: "No public tables just now",
    help: "Choose Invite friends and list your table, and anyone here can join you.",
  },
  offline: {
    title: "The list is out of reach",
    help: "Check your connection. The tables will appear as soon as it is back.",
  },
  tableOf: (game: string, name: string): string => `${game} with ${name}`,
  seated: (taken: number, seats: number): string => `${taken} of ${seats} seats taken`,
  phases: { playing: "In play", finished: "Finished" },
  age,
  join: "Join",
  watch: "Watch",
  more: "Show older tables",
};

const yours = {
  title: "Your tables",
  phases: { waiting: "Waiting to start", ...lobby.phases },
  yourTurn: "Your turn",
  open: "Open",
  forget: "Take off this list",
  forgotten: "Taken off this list",
  undo: "Undo",
};

const deadEnds = {
  page: { title: "Nothing here", help: "There is no page at this address." },
  missing: {
    title: "No such table",
    help: "Check the link or code with whoever sent it. A table that nobody uses is cleared away.",
  },
  elsewhere: {
    title: "That game is not on this device",
    help: "It stays in the browser where it began. To play from several devices, choose Invite friends.",
  },
  crowded: {
    title: "This table is packed",
    help: "It has as many people as it can take. Try again in a while.",
  },
};

const room = {
  title: "Waiting room",
  onThisDevice: "On this device",
  watchers: (count: number): string => `${count} watching`,
  opening: "Opening the table",
  stillOpening: "Still trying to reach the table. An online table needs a connection.",
  reconnecting: "Reconnecting",
  underWay:
    "This game has already started, so you are watching. You can ask for a bot’s seat from the menu.",
};

const invite = {
  title: "Invite friends",
  code: "Table code:",
  link: "Link to this table",
  copy: "Copy link",
  copied: "Link copied. Send it to your friends.",
  share: "Share",
  message: (game: string): string => `Come and play ${game} with me.`,
  qr: "QR code of the link",
  enlarge: "Enlarge the QR code",
  scan: "Scan to join",
};

const seats = {
  title: "Seats",
  numbered: (number: number): string => `Seat ${number}`,
  /** A seat's name in links, such as North, as it is shown. */
  named: (name: string): string => name,
  you: "You",
  host: "Host",
  away: "Away",
  bot: "Bot",
  bots: { random: "Random bot", easy: "Easy bot", normal: "Normal bot", hard: "Hard bot" },
  sit: "Sit here",
  moveHere: "Move to this seat",
  addBot: "Add bot",
  addAnyone: "Add player",
  addPerson: "Add player",
  personName: "Someone who shares this device",
  levels: "Add a bot",
  characters: "Or one of the regulars",
  remove: (name: string): string => `Remove ${name}`,
  rename: "Change your name",
  save: "Save",
};

const options = {
  title: "Options",
  preset: "Preset",
  custom: "Your own mix of rules.",
  all: "All options",
  hostOnly: "Only the host can change these.",
  public: "Listed publicly",
  listed: { label: "List this table publicly", help: "Anyone on the home page can join or watch." },
};

const more = (count: number): string => (count === 1 ? "one more player" : `${count} more players`);

const start = {
  start: "Start",
  looking: "Looking for other players…",
  stillLooking: "Nobody else yet. Keep waiting, or start now.",
  found: (names: readonly string[]): string =>
    `${list(names)} ${names.length === 1 ? "is" : "are"} here too. Looking for more…`,
  withBots: "Fill with bots",
  ready: (count: number): string =>
    count === 1 ? "Start alone, or wait for company." : `${count} players are seated.`,
  needs: (count: number): string => `You need ${more(count)}. Invite a friend or add a bot.`,
  needsHere: (count: number): string => `You need ${more(count)}. Add a person or a bot.`,
  waitingFor: (host: string): string => `Waiting for ${host} to start the game.`,
  waitingForHost: "Waiting for the host to start the game.",
  waitingForPlayers: (count: number): string => `Waiting for ${more(count)}.`,
  watching: "You are watching. Take a free seat to play.",
  watchingFull: "Every seat is taken, so you are watching.",
  watchingLocked: "The host has locked this table, so you are watching.",
};

export const site = {
  name: "Tableside",
  titled: (title: string): string => `${title} · Tableside`,
  rules: "Rules",
  rulesOf: (game: string): string => `${game} rules`,
  reload: "Reload",
  toHome: "See the games",
  settings,
  home,
  join,
  lobby,
  yours,
  deadEnds,
  room,
  invite,
  seats,
  options,
  start,
};
