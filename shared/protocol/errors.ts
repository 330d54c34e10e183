/** The codes with which a table or the API refuses. A game adds its own, under its own prefix. */
export const ERRORS = {
  "frame/not-json": "A frame must be JSON text.",
  "frame/too-large": "That message is too large.",
  "frame/malformed": "That message is not one that a table understands.",
  "frame/hello-first": "The first frame on a socket must be a hello.",
  "frame/hello-twice": "This socket has already said hello.",
  "frame/protocol": "This client speaks another version of the protocol. Reload or update it.",
  "frame/too-fast": "Too many messages at once. Wait a moment and try again.",
  "api/not-found": "There is nothing at this address.",
  "api/bad-request": "That request is not one that the API understands.",
  "api/too-large": "That request is too large.",
  "api/foreign-origin": "Another site's page may not use this server.",
  "api/not-a-socket": "This address takes only a WebSocket.",
  "api/too-many-tables": "Too many new tables from this address. Try again in a minute.",
  "api/too-many-misses": "Too many wrong table codes from this address. Try again in a minute.",
  "api/unavailable": "The server cannot answer just now. Try again shortly.",
  "api/offline": "That needs a connection. Games against bots and on this device work without one.",
  "table/not-found": "There is no such table. Check the link; an idle table expires.",
  "table/crowded": "This table has as many connections as it can take.",
  "table/unknown-game": "There is no such game.",
  "table/bad-options": "This game has no such options.",
  "table/unknown-bot": "This game has no such bot.",
  "table/host-only": "Only the host can do that.",
  "table/locked": "The host has locked this table. You can watch.",
  "table/removed": "The host removed you from your seat, so you are watching.",
  "table/full": "Every seat is taken. You can watch.",
  "table/no-such-seat": "This table has no such seat.",
  "table/seat-taken": "Someone else has that seat.",
  "table/seat-empty": "Nobody has that seat.",
  "table/not-a-person": "No person has that seat.",
  "table/not-seated": "You need a seat for that.",
  "table/one-seat": "You have held another seat in this game, so you cannot take this one.",
  "table/too-many-holders": "Seats have changed hands too often in this game. Wait for the next.",
  "table/too-few": "The game needs more players. Invite a friend or add a bot.",
  "table/too-many": "That game has too few seats for everyone here.",
  "table/not-agreed": "Someone here has not agreed to play again.",
  "table/started": "The game has already started.",
  "table/not-playing": "No game is being played.",
  "table/not-finished": "The game is not over yet.",
  "table/stale-shuffle": "That shuffle has already been made.",
  "table/contributed": "Your seat has already added its share to this shuffle.",
  "table/still-here": "That player is still here. Give them a minute.",
  "table/conceded": "That seat has conceded.",
  "table/claim-pending": "Someone else has asked for that seat.",
  "table/no-claim": "Nobody is asking for that seat.",
  "table/bad-token": "That seat link has been used or has expired. Make a new one.",
  "table/phrases-only": "Only the preset phrases work until the host opens chat.",
  "table/no-take-back": "There is no move that can be taken back.",
  "table/no-record": "This table has no such finished game.",
  "table/failed": "Something went wrong at the table, and nothing changed. Try again.",
  "table/faulted": "A fault in the game's own code has ended it. It counts for nobody.",
  "device/not-stored":
    "This device could not save that, so it did not happen. Free some space and try again.",
  "device/nothing-kept":
    "This browser is not saving the game. You can play, but closing or reloading the page ends it.",
  "move/malformed": "That is not a move in this game.",
  "move/not-your-turn": "It is not your turn.",
  "move/device-only": "That works only in a game on your own device.",
  "move/stale": "That move arrived after your turn had passed.",
} as const;

export type ErrorCode = keyof typeof ERRORS;

const MESSAGES: Readonly<Record<string, string>> = ERRORS;

/** A refusal as it travels. People read their client's translation of the code instead. */
export const describeError = (
  code: string,
  detail?: string,
): { code: string; message: string } => ({
  code,
  message: `${MESSAGES[code] ?? `The rules refuse that move (${code}).`}${detail ? ` ${detail}` : ""}`,
});
