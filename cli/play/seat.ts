/** One person at one table: prints what happens, and sends what they type. */

import { EventEmitter, once } from "node:events";
import { nanoid } from "nanoid";
import { hintFor } from "#shared/games/advice.ts";
import type { AnyGame } from "#shared/games/game.ts";
import { findGame } from "#shared/games/index.ts";
import type { GameText, Names } from "#shared/games/words.ts";
import { TableClient } from "#shared/protocol/client.ts";
import type { Order } from "#shared/protocol/commands.ts";
import type { ChatLine, ServerFrame, StateFrame, TableFrame } from "#shared/protocol/frames.ts";
import { allowsHints } from "#shared/protocol/hints.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import { explainCode } from "#shared/text/errors.ts";
import { nameSpeakers, seatNames } from "#shared/text/names.ts";
import text from "#shared/text/site/index.ts";
import type { Connect } from "./connection.ts";
import { HELP, isQuit, readCommand, readLines, readMove } from "./input.ts";
import { describeBench, type NamedTable, newsOf } from "./news.ts";
import {
  drawChat,
  drawChoice,
  drawHint,
  drawMoves,
  drawRoom,
  drawTable,
  findEnglish,
  say,
} from "./screen.ts";

interface Sitting {
  key: string;
  name: string;
  connect: Connect;
  /** What to do on first reaching the table. */
  arrival: Order | null;
  /** Whether to stay for a rematch. */
  staysOn: boolean;
}

interface Known {
  table?: TableFrame;
  state?: StateFrame;
  chat: ChatLine[];
  /** The connection is down. */
  lost: boolean;
  /** A command is on its way. */
  unanswered: boolean;
}

/** Once the typing has ended, how long what is left of it waits for a silent server. */
const LAST_WAIT_MS = 2500;

const FINAL_ERRORS = ["table/not-found", "table/newer", "table/crowded", "frame/protocol"];

function giveUp(code: string): never {
  console.error(`error: ${explainCode(code, text)}`);
  process.exit(1);
}

const isDue = ({ seat, waitingOn }: StateFrame): boolean =>
  seat !== null && waitingOn.includes(seat);

function gameAt(table: TableFrame): { game: AnyGame; words: GameText["words"]; names: Names } {
  const [game, messages] = [findGame(table.game), findEnglish(table.game)];
  if (!game || !messages) return giveUp("table/unknown-game");
  return { game, words: messages.words, names: seatNames(table.seats, text, messages.characters) };
}

const withNames = (table: TableFrame): NamedTable => ({ table, names: gameAt(table).names });

function draw(table: TableFrame, state: StateFrame): void {
  const { game, words, names } = gameAt(table);
  const { view, result } = state;
  if (state.phase === "waiting") return drawRoom(table, names);
  if (result?.ending === "faulted") return say(text.errors["table/faulted"], "red");
  if (view !== null) drawTable(words, view, names);
  if (result) {
    const scores = result.scores.map((score, seat) => `${names[seat]} ${score}`).join(", ");
    const winners = result.winners.map((seat) => names[seat]).join(" and ") || "nobody";
    say(`Game over (${result.ending}). Won by ${winners}. Scores: ${scores}.`, "green");
  } else say(words.status(view, names), "yellow");
  if (!isDue(state)) return;
  const choice = game.choice?.(view);
  if (choice) drawChoice(choice);
  else drawMoves(words, game.legalMoves(view), view, names);
}

/** The move that the page's hint would give. Where there is none, it says why. */
function hintAt(table: TableFrame, state: StateFrame): unknown {
  if (state.seat === null || !isDue(state)) return say("Ask for a hint on your turn.", "red");
  if (!allowsHints(table, state.seat)) return say("The host has not allowed hints.", "red");
  return hintFor(gameAt(table).game, state.view, state.moves);
}

export async function sit({ key, name, connect, arrival, staysOn }: Sitting): Promise<void> {
  const now: Known = { chat: [], lost: false, unanswered: false };
  const changes = new EventEmitter();
  let lastWait: NodeJS.Timeout | undefined;

  const lines = readLines((how) => {
    lastWait = setInterval(() => {
      if (now.state && !now.lost && !now.unanswered) return;
      console.error("The server does not answer. What you typed last may not have reached it.");
      process.exit(how === "quit" ? 0 : 1);
    }, LAST_WAIT_MS);
  });

  function advance(table: TableFrame, state: StateFrame): void {
    const { words, names } = gameAt(table);
    const before = now.state;
    now.state = state;
    for (const event of state.events) {
      const sentence = words.event(event, names);
      if (sentence) say(sentence);
    }
    const { seat = 0, agreed } = state.takeBack ?? {};
    if (agreed && !agreed.includes(state.seat ?? seat))
      say(`${text.people.requests.takeBack(names[seat] ?? "")} Type allow or refuse.`, "yellow");
    const fresh =
      state.phase !== before?.phase || state.seat !== before.seat || state.phase === "waiting";
    const asked = isDue(state) && (state.by === state.seat || state.turn !== before?.turn);
    if (fresh || asked) draw(table, state);
    if (state.result && !staysOn) process.exit(0);
    if (fresh && state.result && table.you.member) say("Type rematch to play again.", "dim");
    changes.emit("state");
  }

  function reseat(table: TableFrame): void {
    const news = newsOf(now.table && withNames(now.table), withNames(table));
    now.table = table;
    for (const line of news) say(line, "yellow");
  }

  function deliver(frame: ServerFrame): void {
    if (now.lost) say("Back.", "dim");
    now.lost = false;
    lastWait?.refresh();
    if (frame.type === "table") reseat(frame);
    else if (frame.type === "state" && now.table) advance(now.table, frame);
    else if (frame.type === "error" && FINAL_ERRORS.includes(frame.code)) giveUp(frame.code);
    else if (frame.type === "chat") {
      const isNew = ({ id }: ChatLine): boolean => id > (now.chat.at(-1)?.id ?? 0);
      const lines = [...now.chat, ...frame.lines.filter(isNew)];
      nameSpeakers(lines, now.table?.seats ?? [], text)
        .filter(isNew)
        .forEach(drawChat);
      now.chat = lines.slice(-LIMITS.chatLines);
    }
  }

  const client = new TableClient({
    key,
    client: nanoid(12),
    name: () => name,
    entropy: () => nanoid(43),
    transmit: (frame) => send(frame),
    deliver,
  });
  const send = connect({
    opened: () => client.opened(),
    received: (frame) => client.receive(frame),
    closed() {
      client.closed();
      if (now.lost) return;
      say(`${text.site.room.reconnecting}…`, "dim");
      now.lost = true;
      lastWait?.refresh();
    },
  });

  async function order(command: Order): Promise<void> {
    now.unanswered = true;
    const answer = await client.send(command);
    now.unanswered = false;
    if (!answer.ok)
      say(
        explainCode(answer.error.code, text, findEnglish(now.table?.game ?? "")?.words.refusals),
        "red",
      );
  }

  await once(changes, "state");
  if (arrival && (arrival.type === "redeemSeat" || now.state?.seat === null)) await order(arrival);

  for await (const line of lines) {
    // A person can see when it is their turn. Lines from a pipe wait for it.
    const waits = (state?: StateFrame): boolean =>
      state?.phase === "playing" && state.seat !== null && !isDue(state);
    const word = line.trim().toLowerCase();
    if (isQuit(line)) break;
    while (!process.stdin.isTTY && !readCommand(line) && waits(now.state))
      await once(changes, "state");
    const { table, state } = now;
    if (!table || !state || word === "") continue;
    const { game, words } = gameAt(table);
    const command = (isDue(state) ? readMove(line, game, words, state) : null) ?? readCommand(line);
    if (command) await order(command);
    else if (word === "table") draw(table, state);
    else if (word === "hint" || /^do\s*it$/.test(word)) {
      const move = hintAt(table, state);
      if (move && word === "hint") drawHint(words, move, state.view, gameAt(table).names);
      else if (move) await order({ type: "move", move, turn: state.turn });
    } else if (word === "bench") say(describeBench(withNames(table)) || "Nobody is on the bench.");
    else if (word === "help" || word === "?") for (const each of HELP) say(each);
    else
      say(
        waits(state)
          ? text.errors["move/not-your-turn"]
          : `That is not a move you can make now. Type table to see them, or help.`,
        "red",
      );
  }
  process.exit(0);
}
