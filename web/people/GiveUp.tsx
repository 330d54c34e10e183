/** The questions before conceding a game and before leaving a table. */
import "./People.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { namesOf } from "#shared/games/words.ts";
import { t } from "#shared/text/message.ts";
import type { ConnectedTable } from "#web/connection/connection.ts";
import { order, reportRefusal } from "#web/connection/order.ts";
import { noteResult, replayPath } from "#web/device/results.ts";
import { tabKeys } from "#web/device/visits.ts";
import { text } from "#web/text.ts";
import { Button } from "#web/ui/Button.tsx";
import { ConfirmDialog } from "#web/ui/ConfirmDialog.tsx";
import { Dialog } from "#web/ui/Dialog.tsx";
import { toast } from "#web/ui/toast.tsx";
import { forecast, hasConceded } from "./concession.ts";
import { listBench } from "./members.ts";
import { useNames } from "./names.ts";

/** More than this would push the other ways to leave out of sight. */
const HEIRS_SHOWN = 2;

interface Props extends ConnectedTable {
  onClose(): void;
}

export function Concede({ connection, table, onClose }: Props): JSX.Element | null {
  const { people, conceding: words } = text.people;
  const names = useNames(table);
  const { seat } = table.you;
  if (seat === null || connection.state.value?.phase !== "playing") return null;
  const { effect, seats } = forecast(table, seat, connection.local);
  const named = namesOf(seats, names);
  const concede = async (): Promise<void> => {
    const answer = await connection.send({ type: "concede" });
    reportRefusal(answer);
    // A table on one device has no chat to announce it.
    if (answer.ok && connection.local && effect === "botFinishes") toast(words.done(named));
  };
  return (
    <ConfirmDialog
      title={words.title(names[seat] ?? "")}
      no={people.sure.stay}
      yes={effect === "offer" ? words.makeOffer : people.concede}
      onConfirm={concede}
      onClose={onClose}
    >
      <p>{words[effect](named)}</p>
    </ConfirmDialog>
  );
}

export function Leave({ connection, table, onClose }: Props): JSX.Element {
  const words = text.people.people;
  const playing = connection.state.value?.phase === "playing" && table.you.seat !== null;
  const { id, game, gameNumber, you } = table;
  const [shown, show] = useState(HEIRS_SHOWN);
  const bench = listBench(table, useNames(table));
  const leave = async (): Promise<void> => {
    // Otherwise a reload would seat them again.
    history.replaceState(null, "", "?watch");
    const answer = await connection.send({ type: "leave" });
    reportRefusal(answer);
    // The others may play on for hours, and the loss is certain now.
    if (answer.ok && playing && !tabKeys.peek()[id]) {
      const path = replayPath({ id, local: connection.local }, gameNumber);
      noteResult({ path, game, at: Date.now(), won: false, score: null });
    }
  };
  if (!playing || hasConceded(table, you.seat ?? 0))
    return (
      <ConfirmDialog
        title={words.leave}
        no={words.sure.stay}
        yes={words.leave}
        onConfirm={leave}
        onClose={onClose}
      >
        <p>{you.seat === null ? t("You give up your place on the bench.") : words.sure.leave}</p>
      </ConfirmDialog>
    );

  const heirs = bench.filter(({ present, sittingOut }) => present && !sittingOut);
  const way = (label: string, act: () => Promise<void>): JSX.Element => (
    <Button
      key={label}
      onClick={() => {
        onClose();
        void act();
      }}
    >
      {label}
    </Button>
  );
  const handOver = (member?: string) => () => order(connection, { type: "handOver", member });
  return (
    <Dialog
      title={words.leave}
      footer={<Button onClick={onClose}>{words.sure.stay}</Button>}
      onClose={onClose}
    >
      <p class="dim">{t("Hand your seat on, and the game goes on without counting for you.")}</p>
      <div class="people-ways">
        {heirs
          .slice(0, shown)
          .map(({ name, member }) => way(t("Give my seat to {name}", { name }), handOver(member)))}
        {heirs.length > shown && (
          <Button onClick={() => show(heirs.length)}>{t("Give my seat to someone else")}</Button>
        )}
        {way(t("Let a bot finish"), handOver())}
      </div>
      <p class="dim">{t("If you concede instead, this game counts as your loss.")}</p>
      <div class="people-ways">{way(t("Concede and leave"), leave)}</div>
    </Dialog>
  );
}
