import "./pages.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { dailyRun } from "#shared/games/last-light/daily.ts";
import { createLocalTable } from "#web/connection/local.ts";
import { readCopy } from "#web/connection/local-store.ts";
import { Page } from "#web/frame/Page.tsx";
import { loadCatalogue } from "#web/language.ts";
import { sayDay } from "#web/text.ts";
import { Button } from "#web/ui/Button.tsx";
import { copyText } from "#web/ui/clipboard.ts";
import { useLoaded } from "#web/ui/loaded.ts";
import { landscapeArt } from "../art/landscape.ts";
import entry from "../index.ts";
import { Painted } from "../Painted.tsx";
import { daily } from "../progress.ts";

/** The date is read again and again, since a sleeping device would delay one timer set for midnight. */
const GLANCE_MS = 1000;

const runNow = (now = new Date()) => dailyRun(now.getTime(), now.toISOString().slice(0, 10));

function useTodaysRun(): ReturnType<typeof dailyRun> {
  const [run, setRun] = useState(runNow);
  useEffect(() => {
    const timer = setInterval(() => {
      const today = runNow();
      if (today.secret !== run.secret) setRun(today);
    }, GLANCE_MS);
    return () => clearInterval(timer);
  }, [run]);
  return run;
}

/** Whether a table is still on this device, and in its first game. */
async function isUnderWay(table: string | undefined): Promise<boolean> {
  const copy = table === undefined ? undefined : await readCopy(table);
  return copy !== undefined && !copy.archive?.games.length;
}

export default function Daily(): JSX.Element | null {
  const { route } = useLocation();
  const text = useLoaded(() => loadCatalogue(entry.catalogue), null).value;
  const { options, secret } = useTodaysRun();
  const attempt = daily.value?.date === options.daily ? daily.value : null;
  const underWay = useLoaded(() => isUnderWay(attempt?.table), attempt?.table).value;
  if (!text) return null;
  const words = text.panels.daily;
  const world = text.terms.worlds[options.world];
  const day = sayDay(options.daily);
  const line =
    attempt?.result &&
    text.panels.summary.result(world.name, attempt.result.won, attempt.result.score, day);
  const start = (): void => {
    const table = createLocalTable({ game: "last-light", options, secret, start: true });
    if (!attempt) daily.value = { date: options.daily, table };
    route(`/local/${table}`);
  };
  return (
    <Page title={words.title}>
      <section class="panel light-daily">
        <Painted
          class="light-vista"
          art={landscapeArt(options.world, {
            beacon: attempt?.result?.won ? "blazing" : undefined,
          })}
        />
        <h1>{words.title}</h1>
        <p>
          <time dateTime={options.daily}>{day}</time> · {world.name}
        </p>
        <p>{line ?? words.help}</p>
        {line && (
          <Button variant="primary" onClick={() => copyText(line)}>
            {words.copy}
          </Button>
        )}
        {attempt && underWay && (
          <a class="button button-primary" href={`/local/${attempt.table}`}>
            {words.resume}
          </a>
        )}
        {/* An unscored try would show the cards of a scored one that is not over. */}
        {(!attempt || underWay === false) && (
          <Button variant={attempt ? "secondary" : "primary"} onClick={start}>
            {attempt ? words.again : words.start}
          </Button>
        )}
      </section>
    </Page>
  );
}
