/** Every stated limit. Each is set well above real use; `docs/limits.md` gives the reasons. */
export const LIMITS = {
  /** Characters in one frame, and bytes in one request body. */
  frameSize: 4096,
  /** Characters of JSON in a passing signal. */
  signalSize: 256,
  messagesPerSecond: 60,
  /** Messages that a socket may send at once before the rate applies. */
  messageBurst: 600,
  socketsPerTable: 200,
  socketsPerAddress: 120,
  nameLength: 24,
  chatLength: 280,
  /** Lines of chat that a table keeps for those who come back. */
  chatLines: 40,
  /** Moves in one game. With the last of them the game ends as abandoned. */
  recordMoves: 10_000,
  /** Finished games that a table keeps. */
  storedGames: 100,
  lobbyPage: 20,
  idleDays: 30,
} as const;
