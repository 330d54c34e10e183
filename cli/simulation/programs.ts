/** Outside programs as bots: each is sent a line of JSON for a decision, and answers with one. */
import { type ChildProcessByStdio, spawn } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import * as v from "valibot";
import { eventsFor } from "#shared/games/events.ts";
import type { AnyGame } from "#shared/games/game.ts";
import { RefusedMove } from "#shared/games/playout.ts";
import { at } from "#shared/lists.ts";
import { quoted } from "../arguments.ts";
import { botsMove, type Contest, type Question, questionsOf, type Results } from "./contest.ts";

export const EXEC = "exec:";

const MAX_LINE = 65_536;
const MAX_QUOTED = 200;
/** How long a program has to tidy up once its input has ended. */
const GRACE_MS = 1000;

const wordsOf = (command: string): string[] =>
  (command.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) =>
    word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"),
  );

/** The lines that are not blank. Unlike `readline`, it reads only on demand, and within a bound. */
async function* linesOf(stream: Readable): AsyncGenerator<string, void> {
  let rest = "";
  for await (const chunk of stream.setEncoding("utf8")) {
    const lines = (rest + chunk).split("\n");
    rest = lines.pop() ?? "";
    yield* lines.filter((line) => line.trim());
    if (rest.length > MAX_LINE) throw new Error(`wrote a line of more than ${MAX_LINE} characters`);
  }
}

class Program {
  readonly #game: AnyGame;
  readonly #command: string;
  readonly #child: ChildProcessByStdio<Writable, Readable, null>;
  readonly #lines: AsyncGenerator<string, void>;
  /** How the process ended. */
  readonly #ended: Promise<string>;
  #asked = { number: 0, seat: 0, events: 0 };
  #answer = "";

  constructor(game: AnyGame, command: string) {
    const [file = "", ...args] = wordsOf(command);
    const child = spawn(file, args, { stdio: ["pipe", "pipe", "inherit"] });
    this.#game = game;
    this.#command = command;
    this.#child = child;
    this.#lines = linesOf(child.stdout);
    this.#ended = new Promise((resolve) => {
      child.on("error", ({ message }) => resolve(`could not be started (${message})`));
      child.on("exit", (code, signal) => resolve(`stopped with ${signal ?? `exit code ${code}`}`));
    });
    // Writing to a dead program fails too, but its exit says more.
    child.stdin.on("error", () => {});
  }

  async ask({ number, seat, view, events }: Question, seconds: number): Promise<unknown> {
    const unseen = events.slice(number === this.#asked.number ? this.#asked.events : 0);
    this.#asked = { number, seat, events: events.length };
    const legalMoves = this.#game.legalMoves(view);
    const request = { number, seat, view, legalMoves, events: eventsFor(unseen, seat) };
    this.#child.stdin.write(`${JSON.stringify(request)}\n`);

    const late = Promise.withResolvers<never>();
    const lateness = `did not answer within ${seconds} s. Flush each line, or raise --timeout`;
    const timer = setTimeout(() => late.reject(new Error(lateness)), seconds * 1000);
    this.#answer = await Promise.race([this.#nextLine(), late.promise])
      .catch(({ message }: Error) => Promise.reject(this.#fault(message)))
      .finally(() => clearTimeout(timer));

    const json = v.safeParse(v.pipe(v.string(), v.parseJson()), this.#answer);
    if (!json.success) throw this.badAnswer("is not JSON. Print anything else to stderr");
    const move = v.safeParse(this.#game.move, json.output);
    if (!move.success) throw this.badAnswer(`is not a move of ${this.#game.title}`);
    if (this.#game.tampers?.(move.output)) throw this.badAnswer("would change the rules");
    return move.output;
  }

  badAnswer(why: string): Error {
    return this.#fault(`answered ${quoted(this.#answer.slice(0, MAX_QUOTED))}, which ${why}`);
  }

  async close(): Promise<void> {
    this.#child.stdin.end();
    const timer = setTimeout(() => this.#child.kill("SIGKILL"), GRACE_MS);
    await this.#ended;
    clearTimeout(timer);
    this.#child.stdout.destroy();
  }

  async #nextLine(): Promise<string> {
    const line = await this.#lines.next();
    if (line.done) throw new Error(await this.#ended);
    return line.value;
  }

  #fault(what: string): Error {
    const { seat, number } = this.#asked;
    return new Error(
      `the program ${quoted(this.#command)}, at seat ${seat} of game ${number}, ${what}.`,
    );
  }
}

/** A contest in which any bot may be a program. Each seat has its own process, so none sees two hands. */
export async function runWithPrograms(
  game: AnyGame,
  contest: Contest,
  seconds: number,
): Promise<Results> {
  const { lineup } = contest;
  const programs = lineup.teams.map((team) =>
    team.map((name) => (name.startsWith(EXEC) ? new Program(game, name.slice(EXEC.length)) : null)),
  );
  const questions = questionsOf(game, contest);
  let mover: Program | null = null;
  try {
    let next = questions.next();
    while (!next.done) {
      const question = next.value;
      mover = at(at(programs, question.team), question.place);
      next = questions.next(
        mover ? await mover.ask(question, seconds) : botsMove(game, lineup, question),
      );
    }
    return next.value;
  } catch (fault) {
    if (mover && fault instanceof RefusedMove)
      throw mover.badAnswer(`the rules refuse: ${fault.code}`);
    throw fault;
  } finally {
    await Promise.all(programs.flat().map((program) => program?.close()));
  }
}
