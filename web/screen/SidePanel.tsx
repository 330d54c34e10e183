import "./SidePanel.css";
import type { JSX } from "preact";
import { followMedia } from "#web/device/media.ts";
import { text } from "#web/text.ts";
import { MoveList } from "./MoveList.tsx";
import type { Session } from "./session.ts";

/** As in the table's style sheets. */
const hasSide = followMedia("(min-width: 1100px) and (min-height: 501px)");

/** A game's pinned drawers and its moves, beside the table on a screen with room for them. */
export function SidePanel({ session }: { session: Session }): JSX.Element | null {
  const { game, play } = session;
  const pinned = game.drawers.filter((drawer) => drawer.pinned);
  if (pinned.length === 0 || !hasSide.value) return null;
  return (
    <aside class="table-side">
      {pinned.map(({ label, Panel }) => (
        <section key={label}>
          <h2>{label(play.text)}</h2>
          <Panel play={play} />
        </section>
      ))}
      <section class="table-side-moves">
        <h2>{text.table.moves}</h2>
        <MoveList session={session} />
      </section>
    </aside>
  );
}
