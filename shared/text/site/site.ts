import { t } from "../message.ts";

const settings = {
  title: t("Settings"),
  name: t("Your name"),
  language: t("Language"),
  sound: { label: t("Sound"), help: t("Quiet sounds for moves and for your turn.") },
  volume: t("Volume of effects"),
  speed: {
    label: t("Animation speed"),
    help: t("How quickly things move on the table."),
    names: { slow: t("Slow"), normal: t("Normal"), fast: t("Fast"), instant: t("Instant") },
  },
  botPace: {
    label: t("Bot pace"),
    help: t("How long a bot is seen to think."),
    names: { relaxed: t("Relaxed"), normal: t("Normal"), quick: t("Quick") },
  },
  cards: t("Cards"),
  cardTheme: {
    label: t("Card theme"),
    help: t("Dark cards are easier on the eyes at night."),
    names: { classic: t("Classic"), dark: t("Dark") },
  },
  fourColour: { label: t("Four colours"), help: t("Each suit has a colour of its own.") },
};

function age(minutes: number): string {
  if (minutes < 1) return t("just now");
  if (minutes < 60) return t("{minutes} min ago", { minutes });
  return t("{hours} h ago", { hours: Math.floor(minutes / 60) });
}

const lobby = {
  title: t("Public tables"),
  loading: t("Looking for tables"),
  game: t("Game"),
  allGames: t("All games"),
  empty: {
    title: t("No public tables just now"),
    help: t("Choose Invite friends and list your table, and anyone here can join you."),
  },
  offline: {
    title: t("The list is out of reach"),
    help: t("Check your connection. The tables will appear as soon as it is back."),
  },
  tableOf: (game: string, name: string): string => t("{game} with {name}", { game, name }),
  seated: (taken: number, seats: number): string =>
    t("{taken} of {seats} seats taken", { taken, seats }),
  phases: { playing: t("In play"), finished: t("Finished") },
  age,
  join: t("Join"),
  watch: t("Watch"),
  more: t("Show older tables"),
};

const yours = {
  title: t("Your tables"),
  phases: { waiting: t("Waiting to start"), ...lobby.phases },
  yourTurn: t("Your turn"),
  open: t("Open"),
  forget: t("Take off this list"),
  forgotten: t("Taken off this list"),
  undo: t("Undo"),
};

const deadEnds = {
  missing: {
    title: t("No such table"),
    help: t(
      "Check the link or code with whoever sent it. A table that nobody uses is cleared away.",
    ),
  },
  elsewhere: {
    title: t("That game is not on this device"),
    help: t(
      "It stays in the browser where it began. To play from several devices, choose Invite friends.",
    ),
  },
  newer: {
    title: t("Saved by a newer Tableside"),
    help: t("This table is kept as it was. It opens again once this site is updated."),
  },
  crowded: {
    title: t("This table is packed"),
    help: t("It has as many people as it can take. Try again in a while."),
  },
};

const room = {
  title: t("Waiting room"),
  onThisDevice: t("On this device"),
  watchers: (count: number): string => t("{count} watching", { count }),
  opening: t("Opening the table"),
  stillOpening: t("Still trying to reach the table. An online table needs a connection."),
  reconnecting: t("Reconnecting"),
};

const invite = {
  title: t("Invite friends"),
  code: t("Table code:"),
  link: t("Link to this table"),
  copy: t("Copy link"),
  copied: t("Link copied. Send it to your friends."),
  share: t("Share"),
  message: (game: string): string => t("Come and play {game} with me.", { game }),
  qr: t("QR code of the link"),
  enlarge: t("Enlarge the QR code"),
  scan: t("Scan to join"),
};

const compass: Record<string, string> = {
  North: t("North"),
  East: t("East"),
  South: t("South"),
  West: t("West"),
};

const seats = {
  title: t("Seats"),
  numbered: (number: number): string => t("Seat {number}", { number }),
  /** A seat's name in links, such as North, as it is shown. */
  named: (name: string): string => compass[name] ?? name,
  you: t("You"),
  host: t("Host"),
  away: t("Away"),
  bot: t("Bot"),
  bots: {
    random: t("Random bot"),
    easy: t("Easy bot"),
    normal: t("Normal bot"),
    hard: t("Hard bot"),
  },
  sit: t("Sit here"),
  moveHere: t("Move to this seat"),
  addBot: t("Add bot"),
  addAnyone: t("Add player"),
  addPerson: t("Add player"),
  personName: t("Someone who shares this device"),
  levels: t("Add a bot"),
  characters: t("Or one of the regulars"),
  remove: (name: string): string => t("Remove {name}", { name }),
  rename: t("Change your name"),
  save: t("Save"),
};

const options = {
  title: t("Options"),
  preset: t("Preset"),
  custom: t("Your own mix of rules."),
  all: t("All options"),
  hostOnly: t("Only the host can change these."),
  public: t("Listed publicly"),
  listed: {
    label: t("List this table publicly"),
    help: t("Anyone on the home page can join or watch."),
  },
};

const start = {
  start: t("Start"),
  looking: t("Looking for other players…"),
  stillLooking: t("Nobody else yet. Keep waiting, or start now."),
  found: (names: readonly string[]): string =>
    t("{names, list} {namesCount, plural, one {is} other {are}} here too. Looking for more…", {
      names,
    }),
  withBots: t("Fill with bots"),
  ready: (count: number): string =>
    t("{count, plural, =1 {Start alone, or wait for company.} other {# players are seated.}}", {
      count,
    }),
  needs: (count: number): string =>
    t(
      "You need {count, plural, one {one more player} other {# more players}}. Invite a friend or add a bot.",
      { count },
    ),
  needsHere: (count: number): string =>
    t(
      "You need {count, plural, one {one more player} other {# more players}}. Add a person or a bot.",
      { count },
    ),
  waitingFor: (host: string): string => t("Waiting for {host} to start the game.", { host }),
  waitingForHost: t("Waiting for the host to start the game."),
  waitingForPlayers: (count: number): string =>
    t("Waiting for {count, plural, one {one more player} other {# more players}}.", { count }),
  watching: t("You are watching. Take a free seat to play."),
  watchingFull: t("Every seat is taken, so you are watching."),
  watchingLocked: t("The host has locked this table, so you are watching."),
};

export const site = {
  name: t("Tableside"),
  rules: t("Rules"),
  rulesOf: (game: string): string => t("{game} rules", { game }),
  toHome: t("See the games"),
  settings,
  lobby,
  yours,
  deadEnds,
  room,
  invite,
  seats,
  options,
  start,
};
