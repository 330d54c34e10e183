/** What the closing dialog adds for every game: the proof, the replay, the standings and what next. */
import "#web/records/records.css";
import replayIcon from "lucide-static/icons/clapperboard.svg?raw";
import type { JSX } from "preact";
import type { GameResult } from "#shared/protocol/frames.ts";
import { flaw } from "#shared/records/flaws.ts";
import { verifyRecord } from "#shared/records/verify.ts";
import { archive } from "#shared/text/site/archive.ts";
import type { ConnectedTable } from "#web/connection/connection.ts";
import { fetchHistory, fetchRecord } from "#web/connection/past.ts";
import { replayPath } from "#web/device/results.ts";
import { witnessOf } from "#web/device/witness.ts";
import { loadRules } from "#web/games/rules.ts";
import { GameChooser } from "#web/people/GameChooser.tsx";
import { Standings } from "#web/people/Standings.tsx";
import { sayWinners } from "#web/people/Tonight.tsx";
import { Proof } from "#web/records/Proof.tsx";
import { text } from "#web/text.ts";
import { Icon } from "#web/ui/Icon.tsx";
import { useLoaded } from "#web/ui/loaded.ts";

interface Props extends ConnectedTable {
  result: GameResult;
}

/** The record must also be of the game that this page watched end. */
async function check({ connection, table, result }: Props) {
  const [answer, rules] = await Promise.all([
    fetchRecord({ id: table.id, local: connection.local }, table.gameNumber),
    loadRules(table.game),
  ]);
  if (!answer.ok) throw new Error(answer.error.code);
  const witness = witnessOf(`${table.id}/${table.gameNumber}`);
  const verdict = verifyRecord(answer.record, rules, witness);
  const same = String(answer.record.outcome.scores) === String(result.scores);
  return { witness, verdict: verdict.ok && !same ? flaw("outcome") : verdict };
}

export function AfterGame(props: Props): JSX.Element {
  const { connection, table } = props;
  const { proof, replay } = archive;
  const address = { id: table.id, local: connection.local };
  const { value, failed } = useLoaded(() => check(props), table.gameNumber);
  const history = useLoaded(
    async () => (table.gameNumber > 1 ? fetchHistory(address) : null),
    table.gameNumber,
  ).value;
  const standings = history?.ok ? history.standings[table.game] : undefined;
  const tonight = history?.ok ? history.tonight : null;
  const { seat } = table.you;
  return (
    <div class="after-game">
      {value ? (
        <Proof {...value} local={connection.local} />
      ) : (
        <p class="dim">{failed ? proof.unchecked : proof.checking}</p>
      )}
      {value && (
        <a
          class="button button-secondary"
          href={`${replayPath(address, table.gameNumber)}${seat === null ? "" : `?seat=${seat + 1}`}`}
        >
          <Icon svg={replayIcon} />
          {replay.open}
        </a>
      )}
      {tonight && tonight.players.length > 1 && <p class="tonight">{sayWinners(tonight)}</p>}
      {standings && (
        <Standings game={table.game} caption={text.records.group.title} standings={standings} />
      )}
      {table.you.host && <GameChooser connection={connection} />}
    </div>
  );
}
