import "./Home.css";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "#shared/text/message.ts";
import { prepareWorker } from "#web/connection/spare-worker.ts";
import { visits } from "#web/device/visits.ts";
import { Page } from "#web/frame/Page.tsx";
import { waitAtMost } from "#web/patience.ts";
import { loadFont } from "#web/ui/font.ts";
import { Lazy } from "#web/ui/Lazy.tsx";
import { useLasting } from "#web/ui/lasting.ts";
import { fetchPart, usePart } from "#web/ui/loaded.ts";
import { fetchEngine } from "../ahead.ts";
import { Games } from "./Games.tsx";
import { JoinForm } from "./JoinForm.tsx";

const loadYours = async () => (await import("./YourTables.tsx")).YourTables;
const loadLobby = async () => (await import("./Lobby.tsx")).Lobby;

/** A kept site has its files well within this. Otherwise the page is drawn without them. */
const PATIENCE_MS = 300;
/** The lobby is below every game, so whoever has come to play goes first. */
const LOBBY_AFTER_MS = 600;

/** Someone who has played gets the page in one piece, and the rules of their last game are made ready. */
export async function prepareHome(): Promise<void> {
  const [last] = visits.peek();
  if (!last) return;
  prepareWorker(last.game);
  await waitAtMost(PATIENCE_MS, Promise.allSettled([fetchPart(loadYours), loadFont()]));
}

export function Home(): JSX.Element {
  const { value: YourTables, failed } = usePart(loadYours);
  // Your tables come first, so the games wait for them rather than be pushed down under a finger.
  const settled = YourTables !== undefined || failed || visits.peek().length === 0;
  const lingering = useLasting(settled, LOBBY_AFTER_MS);
  useLayoutEffect(fetchEngine, []);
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
      {lingering && <Lazy load={loadLobby} props={{}} />}
    </Page>
  );
}
