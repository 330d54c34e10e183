/** Help at the table: a hint, and taking a move back. */

import hintIcon from "lucide-static/icons/lightbulb.svg?raw";
import takeBackIcon from "lucide-static/icons/undo-2.svg?raw";
import closeIcon from "lucide-static/icons/x.svg?raw";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { hintFor } from "#shared/games/advice.ts";
import type { AnyGame } from "#shared/games/game.ts";
import { sayAdvice } from "#shared/games/words.ts";
import { allowsHints } from "#shared/protocol/hints.ts";
import { t } from "#shared/text/message.ts";
import type { Connection } from "#web/connection/connection.ts";
import { order } from "#web/connection/order.ts";
import { loadRules } from "#web/games/rules.ts";
import { actingView, type Moment } from "#web/table/play.ts";
import { text } from "#web/text.ts";
import { Banner } from "#web/ui/Banner.tsx";
import { Button, IconButton } from "#web/ui/Button.tsx";
import { toast } from "#web/ui/toast.tsx";
import { isUndecided } from "./hint.ts";
import type { Session } from "./session.ts";

interface AidsProps {
  id: string;
  session: Session;
  connection: Connection;
}

interface Question {
  rules: AnyGame;
  asked: Moment;
}

interface AdviceProps {
  session: Session;
  question: Question;
  view: unknown;
  onClose(): void;
}

/** It stays until the viewer moves. If another seat changes the position, the bot thinks again. */
function Advice({ session: { play, game }, question, view, onClose }: AdviceProps): JSX.Element {
  const { rules, asked } = question;
  const words = text.records.aids;
  const move = useMemo(() => hintFor(rules, view, asked.moves), [view]);
  useEffect(() => game.suggest?.(play, move), [question]);
  return (
    <Banner
      kind="hint"
      message={words.suggestion(sayAdvice(play.text.words, move, view, play.names.value))}
    >
      <IconButton icon={closeIcon} label={text.ui.close} onClick={onClose} />
      <Button variant="primary" onClick={() => play.move(move)}>
        {words.play}
      </Button>
    </Banner>
  );
}

function Hint({ id, session }: AidsProps): JSX.Element {
  const { play } = session;
  const view = actingView(play);
  const [hint, setHint] = useState<Question | null>(null);
  const close = (): void => setHint(null);
  useEffect(() => {
    if (hint) return play.latest.subscribe((now) => isUndecided(hint.asked, now) || close());
  }, [hint]);
  const ask = async (): Promise<void> => {
    const rules = await loadRules(id).catch(() => toast(text.ui.loadFailed.help));
    if (rules && actingView(play)) setHint({ rules, asked: play.latest.peek() });
  };
  return (
    <>
      <IconButton
        icon={hintIcon}
        label={text.records.aids.hint}
        barred={!view && t("A hint is for when it is your turn.")}
        onClick={ask}
      />
      {hint && view !== null && isUndecided(hint.asked, play.latest.value) && (
        <Advice question={hint} session={session} view={view} onClose={close} />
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
