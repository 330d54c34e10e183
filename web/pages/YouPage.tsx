/** This device's statistics, its data as a file, and the way to open a saved game. */

import "#web/records/records.css";
import emptyIcon from "lucide-static/icons/chart-line.svg?raw";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { parseRecord } from "#shared/records/parse.ts";
import type { GameRecord } from "#shared/table/record.ts";
import { archive } from "#shared/text/site/archive.ts";
import { flaws } from "#shared/text/site/flaws.ts";
import { importFile, makeExport } from "#web/device/export.ts";
import { isOwed, memberships, results } from "#web/device/results.ts";
import { Page } from "#web/frame/Page.tsx";
import { games } from "#web/games/index.ts";
import { Devices } from "#web/person/Devices.tsx";
import { FileButton, saveJson } from "#web/records/files.tsx";
import { Statistics } from "#web/records/Statistics.tsx";
import { text } from "#web/text.ts";
import { Button } from "#web/ui/Button.tsx";
import { Empty } from "#web/ui/Empty.tsx";
import { Lazy } from "#web/ui/Lazy.tsx";
import "#web/device/settings.ts";
import { collectResults } from "#web/records/owed.ts";

/** So many recent tables are asked for games that began unseen. Each costs one request. */
const ASKED = 6;

const loadReplay = async () => (await import("#web/replay/Replay.tsx")).Replay;

/** Each game's own settings and unlocks are declared by its set-up. */
const loadEverything = (): Promise<boolean> =>
  Promise.all(Object.values(games).map((entry) => entry.setup())).then(
    () => true,
    () => false,
  );

export default function YouPage(): JSX.Element {
  const { you: words, replay } = archive;
  const [record, setRecord] = useState<GameRecord | null>(null);
  const [message, say] = useState("");
  useEffect(() => {
    void collectResults(memberships.peek().filter((each, place) => place < ASKED || isOwed(each)));
  }, []);
  if (record) return <Lazy load={loadReplay} props={{ record }} />;

  const open = (file: Uint8Array): void => {
    const parsed = parseRecord(file);
    if (parsed.ok) setRecord(parsed.record);
    else say(flaws[parsed.error.code](parsed.error.detail));
  };
  const save = async (): Promise<void> =>
    (await loadEverything())
      ? saveJson("tableside.json", makeExport())
      : say(text.ui.loadFailed.help);
  const restore = async (file: Uint8Array): Promise<void> => {
    if (!(await loadEverything())) return say(text.ui.loadFailed.help);
    const imported = importFile(file);
    if (imported.ok) return say(words.imported);
    const why = { ...flaws, ...words.flaws }[imported.error.code];
    say(words.refused(typeof why === "string" ? why : why("")));
  };
  const byGame = Object.keys(games)
    .map((game) => ({ game, played: results.value.filter((result) => result.game === game) }))
    .filter(({ played }) => played.length > 0);
  return (
    <Page title={words.title} class="record-page">
      <h1>{words.title}</h1>
      {byGame.length === 0 && <Empty icon={emptyIcon} {...words.empty} />}
      {byGame.map((each) => (
        <Statistics key={each.game} {...each} />
      ))}
      <Devices />
      <section class="panel after-game">
        <h2>{words.data}</h2>
        <p class="dim">{words.dataHelp}</p>
        <div class="record-buttons">
          <Button onClick={save}>{words.export}</Button>
          <FileButton onFile={restore}>{words.import}</FileButton>
          <FileButton onFile={open}>{replay.file}</FileButton>
        </div>
        <p role="status">{message}</p>
      </section>
    </Page>
  );
}
