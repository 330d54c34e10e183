/** A record, opened: in the real scene, or else with the reason why it does not replay. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { parseSeat } from "#shared/protocol/seat-name.ts";
import { playRecord, verifyRecord, type Witness } from "#shared/records/verify.ts";
import type { GameRecord } from "#shared/table/record.ts";
import { archive } from "#shared/text/site/archive.ts";
import { LoadFailed } from "#web/frame/LoadFailed.tsx";
import { findEntry } from "#web/games/index.ts";
import { loadRules } from "#web/games/rules.ts";
import { loadCatalogue } from "#web/language.ts";
import { FailedProof, Proof } from "#web/records/Proof.tsx";
import { Table, type TableProps } from "#web/screen/Table.tsx";
import TableScreen from "#web/screen/TableScreen.tsx";
import { text } from "#web/text.ts";
import { Button } from "#web/ui/Button.tsx";
import { useLoaded } from "#web/ui/loaded.ts";
import { Controls } from "./Controls.tsx";
import { ReplayCursor } from "./cursor.ts";

interface ReplayProps {
  record: GameRecord;
  witness?: Witness;
  linkable?: boolean;
  /** Leads the controls. */
  children?: ComponentChildren;
}

async function open({ record, witness }: ReplayProps) {
  const entry = findEntry(record.game);
  const [game, messages] = await Promise.all([
    loadRules(record.game),
    entry && loadCatalogue(entry.catalogue),
  ]);
  const verdict = verifyRecord(record, game, witness);
  const played = verdict.ok ? verdict : playRecord(record, game);
  if (!played.ok || !game || !messages) return { verdict, cursor: null };
  const query = new URLSearchParams(location.search);
  const seat = parseSeat(query.get("seat") ?? "", game.seating);
  return {
    verdict,
    cursor: new ReplayCursor(
      { record, game, messages, positions: played.positions },
      Number(query.get("move")),
      seat,
    ),
  };
}

/** No card is touched here, so the scene shrinks a little before it hides a hand below the controls. */
const WatchedTable = (props: TableProps): JSX.Element => <Table {...props} smallest={0.85} />;

export function Replay(props: ReplayProps): JSX.Element | null {
  const { record, witness, linkable = false, children } = props;
  const { value, failed } = useLoaded(() => open(props), record);
  const [warned, setWarned] = useState(false);
  if (failed) return <LoadFailed />;
  if (!value) return null;
  const { cursor, verdict } = value;
  if (!verdict.ok && !(cursor && warned))
    return (
      <FailedProof flaw={verdict}>
        <a class="button button-primary" href="/">
          {text.site.toHome}
        </a>
        {cursor && <Button onClick={() => setWarned(true)}>{archive.proof.anyway}</Button>}
      </FailedProof>
    );
  if (!cursor) return <LoadFailed />;
  const proof = <Proof verdict={verdict} witness={witness} />;
  return (
    <TableScreen
      connection={cursor.table}
      Layout={WatchedTable}
      dock={(session) => (
        <>
          {!verdict.ok && proof}
          <Controls {...{ cursor, session, linkable, proof }}>{children}</Controls>
        </>
      )}
    />
  );
}
