import "./setup/Picker.css";
import type { JSX } from "preact";
import { useLocation } from "preact-iso";
import { dailyRun } from "../../../shared/games/last-light/daily.ts";
import { createLocalTable } from "../../connection/local.ts";
import { Page } from "../../pages/Page.tsx";
import { loadCatalogue } from "../../text.ts";
import { Button } from "../../ui/Button.tsx";
import { copyText } from "../../ui/clipboard.ts";
import { useLoaded } from "../../ui/loaded.ts";
import { GameIcon } from "./GameIcon.tsx";
import entry from "./index.ts";
import { daily } from "./progress.ts";
import emblems from "./setup/emblems.icons.json";
import { TINTS } from "./tints.ts";

export default function Daily(): JSX.Element | null {
  const { route } = useLocation();
  const text = useLoaded(() => loadCatalogue(entry.catalogue), null).value;
  if (!text) return null;
  const words = text.panels.daily;
  const now = new Date();
  const { options, secret } = dailyRun(now.getTime(), now.toISOString().slice(0, 10));
  const world = text.terms.worlds[options.world];
  const attempt = daily.value?.date === options.daily ? daily.value : null;
  const line =
    attempt?.result &&
    text.panels.summary.result(world.name, attempt.result.won, attempt.result.score, options.daily);
  const start = (): void => {
    const table = createLocalTable({ game: "last-light", options, secret, start: true });
    if (!attempt) daily.value = { date: options.daily, table };
    route(`/local/${table}`);
  };
  return (
    <Page title={words.title}>
      <section class="panel light-daily" style={{ "--tint": TINTS[options.world].cloth }}>
        <GameIcon path={emblems[options.world]} />
        <h1>{words.title}</h1>
        <p>
          <time>{options.daily}</time> · {world.name}
        </p>
        <p>{line ?? words.help}</p>
        {line && (
          <Button variant="primary" onClick={() => copyText(line)}>
            {words.copy}
          </Button>
        )}
        {attempt && !line && (
          <a class="button button-primary" href={`/local/${attempt.table}`}>
            {words.resume}
          </a>
        )}
        <Button variant={attempt ? "secondary" : "primary"} onClick={start}>
          {attempt ? words.again : words.start}
        </Button>
      </section>
    </Page>
  );
}
