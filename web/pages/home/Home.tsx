import "./Home.css";
import type { JSX } from "preact";
import { t } from "#shared/text/message.ts";
import { prepareWorker } from "#web/connection/spare-worker.ts";
import { visits } from "#web/device/visits.ts";
import { Page } from "#web/frame/Page.tsx";
import { loadFont } from "#web/ui/font.ts";
import { Lazy } from "#web/ui/Lazy.tsx";
import { fetchPart, usePart } from "#web/ui/loaded.ts";
import { Games } from "./Games.tsx";
import { JoinForm } from "./JoinForm.tsx";

const loadYours = async () => (await import("./YourTables.tsx")).YourTables;
const loadLobby = async () => (await import("./Lobby.tsx")).Lobby;

/** Someone who has played gets the page in one piece, and the rules of their last game are made ready. */
export async function prepareHome(): Promise<void> {
  const [last] = visits.peek();
  if (!last) return;
  prepareWorker(last.game);
  await Promise.allSettled([fetchPart(loadYours), fetchPart(loadLobby), loadFont()]);
}

export function Home(): JSX.Element {
  const { value: YourTables, failed } = usePart(loadYours);
  // Your tables come first, so the games wait for them rather than be pushed down under a finger.
  const settled = YourTables !== undefined || failed || visits.peek().length === 0;
  return (
    <Page class="home">
      <div class="home-top">
        <div class="home-headline">
          <h1>{t("Pull up a chair.")}</h1>
          <p class="dim">{t("Games with friends from one link. No accounts.")}</p>
        </div>
        <JoinForm />
      </div>
      {YourTables && <YourTables />}
      {settled && <Games />}
      {settled && <Lazy load={loadLobby} props={{}} />}
    </Page>
  );
}
