import "./RulesText.css";
import offlineIcon from "lucide-static/icons/wifi-off.svg?raw";
import type { JSX } from "preact";
import { language, text } from "#web/text.ts";
import { Empty } from "#web/ui/Empty.tsx";
import { useLoaded } from "#web/ui/loaded.ts";
import { Loading } from "#web/ui/Spinner.tsx";

const rulebooks = import.meta.glob<string>("../../docs/rules/**/*.md", { import: "default" });

const loadRules = (game: string): Promise<string> =>
  rulebooks[`../../docs/rules/${language}/${game}.md`]?.() ??
  rulebooks[`../../docs/rules/${game}.md`]?.() ??
  Promise.reject(new Error("No such rulebook."));

/** A game's rulebook from `docs/rules`. The HTML is our own, made at build time. */
export function RulesText({ game }: { game: string }): JSX.Element {
  const { value, failed } = useLoaded(() => loadRules(game), game);
  if (failed) return <Empty icon={offlineIcon} {...text.ui.loadFailed} />;
  if (!value) return <Loading />;
  return <article class="rules-text" dangerouslySetInnerHTML={{ __html: value }} />;
}
