import type { JSX } from "preact";
import { isDue } from "#web/table/play.ts";
import { status } from "./StatusLine.tsx";
import type { Session } from "./session.ts";

/** Reads each move to a screen reader, and then what the viewer can do about it. */
export function Announcer({ session: { log, play } }: { session: Session }): JSX.Element {
  const prompt = isDue(play.shown.value) ? status(play) : null;
  return (
    <div class="visually-hidden" role="log">
      {log.recent.value.map(({ id, sentence }) => (
        <p key={id}>{sentence}</p>
      ))}
      {prompt && <p key={prompt}>{prompt}</p>}
    </div>
  );
}
