import type { JSX } from "preact";
import { useRoute } from "preact-iso";
import { parseTableId } from "#shared/protocol/table-id.ts";
import { archive } from "#shared/text/site/archive.ts";
import { fetchRecord } from "#web/connection/past.ts";
import { witnessOf } from "#web/device/witness.ts";
import { DeadEnd } from "#web/frame/NotFound.tsx";
import { BackToTable } from "#web/people/BackToTable.tsx";
import { Replay } from "#web/replay/Replay.tsx";
import { explainRefusal, text } from "#web/text.ts";
import { useLoaded } from "#web/ui/loaded.ts";

/** A table's Nth game, from the server or from this device. */
export default function ReplayPage({
  id: typed,
  part,
}: {
  id: string;
  part?: string;
}): JSX.Element | null {
  const local = useRoute().path.startsWith("/local/");
  const id = local ? typed : (parseTableId(typed) ?? "-");
  const game = `${id}/${part}`;
  const answer = useLoaded(() => fetchRecord({ id, local }, Number(part)), game).value;
  if (!answer) return null;
  if (!answer.ok && local && answer.error.code === "table/no-record")
    return <DeadEnd {...text.site.deadEnds.elsewhere} />;
  if (!answer.ok)
    return <DeadEnd title={archive.replay.title} help={explainRefusal(answer.error.code)} />;
  return (
    <Replay key={game} record={answer.record} witness={witnessOf(game)} linkable={!local}>
      <BackToTable id={id} local={local} />
    </Replay>
  );
}
