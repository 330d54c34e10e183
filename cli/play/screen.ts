/** The table as text. `styleText` leaves out colour for `NO_COLOR` and for a pipe. */
import { styleText } from "node:util";
import type { Choice } from "#shared/games/choice.ts";
import { games } from "#shared/games/index.ts";
import {
  type GameText,
  groupMoves,
  type Names,
  sayAdvice,
  type Words,
} from "#shared/games/words.ts";
import type { ChatLine, TableFrame } from "#shared/protocol/frames.ts";
import text from "#shared/text/site/index.ts";

export type AnyWords = Words<unknown, unknown, unknown>;

/** By the folder's name, so that a new game needs no line here. The bundler follows the pattern. */
const loadEnglish = async (id: string): Promise<[string, GameText]> => [
  id,
  (await import(`../../shared/games/${id}/text/index.ts`)).default,
];

const english = new Map(await Promise.all(Object.keys(games).map(loadEnglish)));

export const findEnglish = (id: string): GameText | undefined => english.get(id);

/** Past this many moves in several groups, such as bids, a named group lists only what to type. */
const SPELT_OUT = 16;

/** Whatever a server sends stays text: it cannot move the cursor or reverse the line. */
const plain = (line: string): string => line.replace(/[\p{Cc}\p{Bidi_Control}]/gu, " ");

const withRedSuits = (line: string): string =>
  plain(line).replace(/\b\w+ of (hearts|diamonds)|^ +(hearts|diamonds): .*/g, (card) =>
    styleText("red", card),
  );

export const say = (line: string, style?: Parameters<typeof styleText>[0]): void =>
  console.log(style ? styleText(style, plain(line)) : withRedSuits(line));

export function drawTable(words: AnyWords, view: unknown, names: Names): void {
  console.log();
  for (const { heading, lines } of words.table(view, names)) {
    say(heading, "bold");
    for (const line of lines) say(`  ${line}`);
  }
}

export function drawMoves(words: AnyWords, moves: unknown[], view: unknown, names: Names): void {
  const typed = (move: unknown): string => styleText("cyan", words.typed?.(move, view)[0] ?? "");
  const groups = groupMoves(words, moves, view, names);
  const brief = moves.length > SPELT_OUT && groups.length > 2;
  for (const [heading, group] of groups) {
    if (brief && heading) console.log(`  ${heading}: ${group.map(typed).join(", ")}`);
    else
      for (const move of group)
        console.log(`  ${typed(move)}  ${withRedSuits(words.move(move, view, names))}`);
  }
  const typing = words.typing?.(view);
  if (typing) say(typing, "dim");
}

export function drawHint(words: AnyWords, move: unknown, view: unknown, names: Names): void {
  say(text.records.aids.suggestion(sayAdvice(words, move, view, names)));
  say("Type do it to make that move.", "dim");
}

export function drawChoice({ verb, from, count }: Choice<unknown>): void {
  const example = styleText("cyan", [verb, ...from.slice(0, count)].join(" "));
  console.log(`  Type ${count} of ${from.join(" ")}, such as ${example}`);
}

export function drawRoom({ seats, seating, you }: TableFrame, names: Names): void {
  const seated = seats.flatMap((player, seat) =>
    player ? `${names[seat]}${seat === you.seat ? " (you)" : ""}` : [],
  );
  say(`Seated: ${seated.join(", ") || "nobody"}.`);
  if (you.seat === null && seated.length < seating.max)
    say("A seat is free. Type join to take it.");
  say(
    you.host ? "Type start to begin, or bot hard to add a bot." : text.site.start.waitingForHost,
    "yellow",
  );
}

export function drawChat(line: ChatLine): void {
  const { notices, phrases } = text.people.chat;
  if ("notice" in line) say(notices[line.notice](line.name, line.about), "dim");
  else say(`${line.name}: ${"text" in line ? line.text : phrases[line.phrase]}`, "magenta");
}
