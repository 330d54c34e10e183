import "./RulesText.css";
import offlineIcon from "lucide-static/icons/wifi-off.svg?raw";
import type { JSX } from "preact";
import { language } from "#web/language.ts";
import { text } from "#web/text.ts";
import { Dialog } from "#web/ui/Dialog.tsx";
import { Empty } from "#web/ui/Empty.tsx";
import { useLoaded } from "#web/ui/loaded.ts";
import { Loading } from "#web/ui/Spinner.tsx";
import { Tabs } from "#web/ui/Tabs.tsx";

const rulebooks = import.meta.glob<string>("../../docs/rules/**/*.md", { import: "default" });

const loadRulebook = (game: string): Promise<string> =>
  rulebooks[`../../docs/rules/${language}/${game}.md`]?.() ??
  rulebooks[`../../docs/rules/${game}.md`]?.() ??
  Promise.reject(new Error("No such rulebook."));

/** The HTML is our own, made at build time. */
const Article = ({ html }: { html: string }): JSX.Element => (
  <article class="rules-text" dangerouslySetInnerHTML={{ __html: html }} />
);

/** A tab for each section. What comes before the first, but for the title, opens the first. */
function sectionsOf(html: string): { name: string; body: JSX.Element }[] {
  const [opening = "", ...sections] = html.replace(/<h1>.*<\/h1>/, "").split("<h2>");
  return sections.map((section, index) => {
    const [heading = "", rest = ""] = section.split("</h2>");
    return {
      name: new DOMParser().parseFromString(heading, "text/html").body.textContent,
      body: <Article html={index === 0 ? opening + rest : rest} />,
    };
  });
}

/** A game's rulebook from `docs/rules`, whole or in tabs. */
export function RulesText({ game, tabbed }: { game: string; tabbed?: true }): JSX.Element {
  const { value, failed } = useLoaded(() => loadRulebook(game), game);
  if (failed) return <Empty icon={offlineIcon} {...text.ui.loadFailed} />;
  if (!value) return <Loading />;
  const tabs = tabbed ? sectionsOf(value) : [];
  return tabs.length > 1 ? <Tabs label={text.site.rules} tabs={tabs} /> : <Article html={value} />;
}

export const RulesDrawer = ({ game, onClose }: { game: string; onClose(): void }): JSX.Element => (
  <Dialog title={text.site.rules} variant="drawer" onClose={onClose}>
    <RulesText game={game} tabbed />
  </Dialog>
);
