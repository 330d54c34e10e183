/** Reading typed lines, and what each means. */
import { createInterface } from "node:readline";
import { parseCards } from "#shared/cards/typed.ts";
import type { AnyGame } from "#shared/games/game.ts";
import type { Order } from "#shared/protocol/commands.ts";
import type { StateFrame } from "#shared/protocol/frames.ts";
import type { AnyWords } from "./screen.ts";

export const HELP = [
  "Type a move as it is listed. Letter case and spaces do not matter. Also:",
  "  table          show the table again",
  "  hint           what the hard bot would do, and why; do it makes that move",
  "  say TEXT       chat",
  "  start, bot X   as the host, start the game or add a bot",
  "  undo           ask to take back your move; allow or refuse answers someone else",
  "  concede        give up, once your partners have too; play on calls an offer off",
  "  bench          who is waiting; sit out goes there, and join asks to play again",
  "  pause          ask for a break, or agree to one; resume refuses or ends it",
  "  rematch, back (from a bot that stands in), quit",
];

const squeezed = (text: string): string => text.normalize("NFKC").toLowerCase().replace(/\s/g, "");

export const isQuit = (line: string): boolean => squeezed(line) === "quit";

/** The lines in order. `ended` hears of the last one at once, however many still wait their turn. */
export function readLines(ended: (how: "quit" | "end") => void): AsyncIterable<string> {
  const reader = createInterface({ input: process.stdin });
  let how: "quit" | "end" = "end";
  const lines = reader[Symbol.asyncIterator]();
  reader.once("close", () => ended(how));
  reader.on("line", (line) => {
    if (!isQuit(line)) return;
    how = "quit";
    reader.close();
  });
  return lines;
}

export function readMove(
  line: string,
  game: AnyGame,
  words: AnyWords,
  { view, turn }: StateFrame,
): Order | null {
  // A wrong set of cards is sent too, so that the game can say what is wrong with it.
  const choice = game.choice?.(view);
  const cards = choice && parseCards(squeezed(line).replace(choice.verb, ""));
  if (cards) return { type: "move", move: choice.move(cards), turn };

  const listed = game
    .legalMoves(view)
    .find((move) => words.typed?.(move, view).some((form) => squeezed(form) === squeezed(line)));
  const move = listed ?? words.parse?.(line.normalize("NFKC"), view);
  return move ? { type: "move", move, turn } : null;
}

const COMMANDS = new Map<string, Order>([
  ["start", { type: "start" }],
  ["concede", { type: "concede" }],
  ["playon", { type: "playOn" }],
  ["rematch", { type: "rematch" }],
  ["join", { type: "join" }],
  ["sitout", { type: "sitOut" }],
  ["pause", { type: "takeBreak", agree: true }],
  ["resume", { type: "takeBreak", agree: false }],
  ["back", { type: "back" }],
  ["undo", { type: "takeBack" }],
  ["allow", { type: "answerTakeBack", agree: true }],
  ["refuse", { type: "answerTakeBack", agree: false }],
]);

export function readCommand(line: string): Order | null {
  const [, verb = "", rest = ""] = /^\s*(\w*)\s*(.*?)\s*$/.exec(line) ?? [];
  if (verb.toLowerCase() === "say") return { type: "chat", text: rest };
  if (verb.toLowerCase() === "bot") return { type: "addBot", bot: rest || "normal" };
  return COMMANDS.get(squeezed(line)) ?? null;
}
