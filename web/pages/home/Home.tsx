import "./Home.css";
import type { JSX } from "preact";
import { Page } from "#web/frame/Page.tsx";
import { games } from "#web/games/index.ts";
import { text } from "#web/text.ts";
import { Lazy } from "#web/ui/Lazy.tsx";
import { GameTile } from "./GameTile.tsx";
import { JoinForm } from "./JoinForm.tsx";

const loadYours = async () => (await import("./YourTables.tsx")).YourTables;
const loadLobby = async () => (await import("./Lobby.tsx")).Lobby;

export default function Home(): JSX.Element {
  const words = text.site.home;
  return (
    <Page class="home">
      <div class="home-top">
        <div>
          <h1>{words.headline}</h1>
          <p class="dim">{words.promise}</p>
        </div>
        <JoinForm />
      </div>
      <ul class="home-games" aria-label={words.games}>
        {Object.entries(games).map(([game, entry]) => (
          <GameTile key={game} game={game} entry={entry} />
        ))}
      </ul>
      <Lazy load={loadYours} props={{}} />
      <Lazy load={loadLobby} props={{}} />
    </Page>
  );
}
