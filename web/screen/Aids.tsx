/** Help at the table: a hint, and taking a move back. */

import hintIcon from "lucide-static/icons/lightbulb.svg?raw";
import takeBackIcon from "lucide-static/icons/undo-2.svg?raw";
import closeIcon from "lucide-static/icons/x.svg?raw";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sayAdvice } from "#shared/games/words.ts";
import { allowsHints } from "#shared/protocol/hints.ts";
import { seeded } from "#shared/random/random.ts";
import { t } from "#shared/text/message.ts";
import type { Connection } from "#web/connection/connection.ts";
import { order } from "#web/connection/order.ts";
import { loadRules } from "#web/games/rules.ts";
import { actingView } from "#web/table/play.ts";
import { text } from "#web/text.ts";
import { Banner } from "#web/ui/Banner.tsx";
import { Button, IconButton } from "#web/ui/Button.tsx";
import { toast } from "#web/ui/toast.tsx";
import type { Session } from "./session.ts";

interface AidsProps {
  id: string;
  session: Session;
  connection: Connection;
}

function Hint({ id, session: { play, game } }: AidsProps): JSX.Element {
  const words = text.records.aids;
  const view = actingView(play);
  const [hint, setHint] = useState<{ view: unknown; move: unknown } | null>(null);
  const ask = async (): Promise<void> => {
    const rules = await loadRules(id).catch(() => toast(text.ui.loadFailed.help));
    if (!rules || !view) return;
    const move = rules.bots.hard(view, seeded(play.latest.peek().moves));
    setHint({ view, move });
    game.suggest?.(play, move);
  };
  return (
    <>
      <IconButton
        icon={hintIcon}
        label={words.hint}
        barred={!view && t("A hint is for when it is your turn.")}
        onClick={ask}
      />
      {hint && hint.view === view && (
        <Banner
          kind="hint"
          message={words.suggestion(sayAdvice(play.text.words, hint.move, view, play.names.value))}
        >
          <IconButton icon={closeIcon} label={text.ui.close} onClick={() => setHint(null)} />
          <Button variant="primary" onClick={() => play.move(hint.move)}>
            {words.play}
          </Button>
        </Banner>
      )}
    </>
  );
}

export function Aids(props: AidsProps): JSX.Element | null {
  const { session, connection } = props;
  const { seat, phase, takeBack } = session.play.latest.value;
  if (seat === null || phase !== "playing") return null;
  const table = connection.table.value;
  const hints = connection.local || (table && allowsHints(table, seat));
  return (
    <>
      {takeBack && !takeBack.agreed && (
        <IconButton
          icon={takeBackIcon}
          label={text.records.aids.takeBack}
          onClick={() => order(connection, { type: "takeBack" })}
        />
      )}
      {hints && <Hint {...props} />}
    </>
  );
}
