import "./MoveList.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { text } from "#web/text.ts";
import { seatColour } from "#web/ui/tokens.ts";
import type { LogLine } from "./move-log.ts";
import type { Session } from "./session.ts";

/** The whole game so far, newest first. */
export function MoveList({ session: { log, play } }: { session: Session }): JSX.Element {
  useEffect(() => void log.complete(), [play.shown.value]);
  return (
    <div class="table-moves">
      {play.shown.value.moves === 0 && <p class="dim">{text.table.noMoves}</p>}
      <ol reversed>{log.lines.value.toReversed().map(listItemOf)}</ol>
    </div>
  );
}

/** Preact skips an element that it has seen before, so a long list costs one line a move. */
const drawn = new WeakMap<LogLine, JSX.Element>();

export function listItemOf(line: LogLine): JSX.Element {
  const colour = seatColour(line.by);
  const element = drawn.get(line) ?? (
    <li key={line.id} style={{ "--seat": colour }}>
      {line.sentence}
    </li>
  );
  drawn.set(line, element);
  return element;
}
