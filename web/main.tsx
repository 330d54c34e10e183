import "virtual:tokens.css";
import "./ui/base.css";
import "./index.css";
import { render } from "preact";
import { reloadIfStale } from "./build.ts";
import { textScale } from "./device/settings.ts";
import { loadLanguage } from "./language.ts";
import { keepForOffline } from "./offline.ts";
import { App, prepareApp } from "./pages/App.tsx";
import { tidyAddress } from "./pages/address.ts";
import { keepInStep, recallIfEmptied } from "./person/watch.ts";
import { gate } from "./ui/gate.ts";

async function start(): Promise<void> {
  history.replaceState(history.state, "", tidyAddress(location));
  await recallIfEmptied();
  await loadLanguage();
  await prepareApp(location.pathname);
  gate.install();
  textScale.subscribe((scale) => {
    document.documentElement.style.fontSize = `${scale * 100}%`;
  });
  document.body.replaceChildren();
  render(<App />, document.body);
  keepInStep();
  if (import.meta.env.PROD) keepForOffline();
}

/** The page itself holds what must be said when there are no messages to say it with. */
const showNotice = (id: string): void => document.getElementById(id)?.classList.add("shown");

// Any file that is fetched later may have gone with its build.
addEventListener("vite:preloadError", reloadIfStale);

// Popover is the newest thing that the site needs, and came with the oldest browsers that it names.
if ("togglePopover" in HTMLElement.prototype)
  start().catch((fault) => {
    reportError(fault);
    showNotice("not-loaded");
  });
else showNotice("too-old");
