import "./TableNotices.css";
import type { JSX } from "preact";
import { NoticePlace } from "#web/ui/Banner.tsx";
import type { Session } from "./session.ts";

/** Between notices their place has the last move, unless the status line is telling it. */
export function TableNotices({ session: { log, source } }: { session: Session }): JSX.Element {
  const last = source.caption?.value ? undefined : log.recent.value.at(-1);
  return <NoticePlace class="table-notices" idle={last?.sentence} />;
}
