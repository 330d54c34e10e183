import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "#shared/text/message.ts";
import { markSeen } from "#web/table/seen.ts";
import { Button } from "#web/ui/Button.tsx";
import { Dialog } from "#web/ui/Dialog.tsx";
import { listItemOf } from "./MoveList.tsx";
import type { Session } from "./session.ts";

/** What happened in a slow game after its first `from` moves, while the viewer was away. */
export function Missed({ session, from }: { session: Session; from: number }): JSX.Element | null {
  const { log, play } = session;
  const shown = play.shown.value;
  const lines = log.after(from);
  const close = (): void => markSeen(play.id, { moves: play.latest.peek().moves });
  const nothingToSay = lines?.length === 0 && shown.moves === play.latest.value.moves;
  useEffect(() => void log.complete(), [shown]);
  useEffect(() => void (nothingToSay && close()), [nothingToSay]);
  if (!lines?.length) return null;
  const footer = (
    <Button variant="primary" onClick={close}>
      {t("To the table")}
    </Button>
  );
  return (
    <Dialog title={t("While you were away")} variant="drawer" footer={footer} onClose={close}>
      <div class="table-missed">
        <ol class="table-moves">{lines.map(listItemOf)}</ol>
      </div>
    </Dialog>
  );
}
