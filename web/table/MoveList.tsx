import type { JSX } from "preact";
import { text } from "../text.ts";
import { SEAT_COLOURS } from "../ui/tokens.ts";
import { isDue } from "./play.ts";
import { status } from "./StatusLine.tsx";
import type { LogLine, Session } from "./session.ts";

/** What has happened since this page joined the game, newest first. */
export function MoveList({ log }: Pick<Session, "log">): JSX.Element {
  if (log.value.length === 0) return <p class="table-moves dim">{text.table.noMoves}</p>;
  return (
    <ol class="table-moves" reversed>
      {log.value.toReversed().map(drawLine)}
    </ol>
  );
}

/** Preact skips an element that it has seen before, so a long list costs one line a move. */
const drawn = new WeakMap<LogLine, JSX.Element>();

function drawLine(line: LogLine): JSX.Element {
  const colour = line.by === undefined ? undefined : SEAT_COLOURS[line.by % SEAT_COLOURS.length];
  const element = drawn.get(line) ?? (
    <li key={line.id} style={{ "--seat": colour }}>
      {line.sentence}
    </li>
  );
  drawn.set(line, element);
  return element;
}

const SPOKEN_LINES = 40;

/** Reads each move to a screen reader, and then what the viewer can do about it. */
export function Announcer({ session: { log, play } }: { session: Session }): JSX.Element {
  const prompt = isDue(play.shown.value) ? status(play) : null;
  return (
    <div class="visually-hidden" role="log">
      {log.value.slice(-SPOKEN_LINES).map(({ id, sentence }) => (
        <p key={id}>{sentence}</p>
      ))}
      {prompt && <p key={prompt}>{prompt}</p>}
    </div>
  );
}
