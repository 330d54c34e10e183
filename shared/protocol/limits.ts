/** Every stated limit. Each is set well above real use; `docs/limits.md` gives the reasons. */
export const LIMITS = {
  /** Characters in one frame, and bytes in one request body. */
  frameSize: 4096,
  /** Characters of JSON in a passing signal. */
  signalSize: 256,
  messagesPerSecond: 60,
  /** Messages that a socket may send at once before the rate applies. */
  messageBurst: 600,
  /** Rows that one address may have a table write by anything but moves: at once, and then on. */
  rowBurst: 100,
  rowsPerSecond: 1,
  socketsPerTable: 200,
  socketsPerAddress: 120,
  /** Bytes of memory that frames may take while they wait for a socket that is not reading. */
  unreadBytes: 1_500_000,
  /** Tables that were found, and addresses that missed too often, that a Worker keeps in mind. */
  rememberedLookups: 10_000,
  /** People who are seated or on the bench. */
  members: 16,
  /** Those of them who came while the table was listed, and whom the host has not admitted. */
  visitors: 8,
  /** Closed seasons that a table keeps. */
  seasons: 12,
  nameLength: 24,
  chatLength: 280,
  /** Lines of chat that a table keeps for those who come back. */
  chatLines: 40,
  /** Moves in one game. With the last of them the game ends as abandoned. */
  recordMoves: 10_000,
  /** Finished games that a table keeps. */
  storedGames: 100,
  /** Devices that may hold a seat during one game. */
  seatHolders: 64,
  /** People for whom a table remembers why they have no seat. */
  unseated: 24,
  /** People in one game's standings at a table. */
  standings: 50,
  recordFileBytes: 8_000_000,
  /** Values in such a file, and the depth to which they nest. */
  fileValues: 250_000,
  fileDepth: 64,
  lobbyPage: 20,
  idleDays: 30,
  /** For a table that has finished a game. */
  groupDays: 365,
  /** A Player's values: how many, and their characters in all. */
  playerValues: 100,
  playerSize: 750_000,
  /** Results from tables that a Player keeps for its devices to fetch. */
  playerResults: 200,
  /** Tables that are told when a person joins another key, or is forgotten. */
  playerTables: 200,
  playerDays: 730,
  /** Devices that get one person's alerts. */
  playerPushes: 8,
  /** What one address may spend on Players. A credit buys room, in characters, or writes. */
  creditsPerDay: 500,
  creditSize: 16_000,
  creditWrites: 20,
} as const;

export const TURN_SECONDS = { relaxed: 60, brisk: 20, day: 86_400 } as const;

export const WAITS = {
  /** How long the host may be away before another player takes the role. */
  hostSeconds: 30,
  /** How long a player who is connected may keep a table waiting before a bot can stand in. */
  idleSeconds: 60,
  /** How often a client pings. */
  pingSeconds: 20,
  /** A socket that has pinged is taken for dead after this much silence. Hidden tabs are slow. */
  silentSeconds: 75,
  /** How long a quick match looks for people before it offers bots. */
  quickSeconds: 15,
  /** How long a quick match keeps the place of someone whose connection has dropped. */
  placeSeconds: 20,
  seatLinkMinutes: 60,
  deviceLinkMinutes: 15,
  /** Between two nudges of one person at one table, whoever sends them. */
  nudgeMinutes: 60,
  /** How long a push service has to answer. */
  pushSeconds: 5,
  /** Games that start further apart than this belong to different evenings. */
  eveningHours: 6,
  /** A listing goes when its table has said nothing for this long. */
  listingMinutes: 30,
} as const;
