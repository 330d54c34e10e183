import "./RulesPage.css";
import type { JSX } from "preact";
import { NotFound } from "#web/frame/NotFound.tsx";
import { Page } from "#web/frame/Page.tsx";
import { RulesText } from "#web/frame/RulesText.tsx";
import { findEntry } from "#web/games/index.ts";
import { text } from "#web/text.ts";
import { Cover } from "#web/ui/Cover.tsx";
import { PlayButtons } from "./PlayButtons.tsx";

export default function RulesPage({ id }: { id: string }): JSX.Element {
  const game = id.toLowerCase();
  const entry = findEntry(game);
  if (!entry) return <NotFound />;
  return (
    <Page title={text.site.rulesOf(entry.blurb().name)} class="rules-page">
      <div class="panel rules-cover">
        <Cover src={entry.cover} />
        <PlayButtons game={game} entry={entry} />
      </div>
      <RulesText game={game} />
    </Page>
  );
}
