import "./Page.css";
import youIcon from "lucide-static/icons/chart-line.svg?raw";
import settingsIcon from "lucide-static/icons/settings.svg?raw";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "#shared/text/message.ts";
import { playerName } from "#web/identity.ts";
import { Button } from "#web/ui/Button.tsx";
import { Icon } from "#web/ui/Icon.tsx";
import { Lazy } from "#web/ui/Lazy.tsx";
import mark from "./mark.svg?raw";

const loadSettings = async () => (await import("#web/settings/SettingsDialog.tsx")).SettingsDialog;

interface PageProps {
  /** For the browser's tab. */
  title?: string;
  class?: string;
  children: ComponentChildren;
}

/** The frame round everything but a table in play. */
export function Page({ title, class: extra = "", children }: PageProps): JSX.Element {
  const [settingsOpen, setSettingsOpen] = useState(false);
  useEffect(() => {
    document.title = title ? t("{title} · Tableside", { title }) : t("Tableside");
  }, [title]);
  return (
    <div class="page">
      <header class="page-head">
        <a class="wordmark" href="/">
          <Icon svg={mark} />
          {t("Tableside")}
        </a>
        <a
          class="button button-quiet button-icon page-you"
          href="/you"
          aria-label={t("Your statistics")}
          title={t("Your statistics")}
        >
          <Icon svg={youIcon} />
        </a>
        <Button variant="quiet" class="page-me" onClick={() => setSettingsOpen(true)}>
          <bdi class="ellipsis">{playerName()}</bdi>
          <Icon svg={settingsIcon} />
          <span class="visually-hidden">{t("Settings")}</span>
        </Button>
      </header>
      <main class={`page-main ${extra}`}>{children}</main>
      {settingsOpen && (
        <Lazy load={loadSettings} props={{ onClose: () => setSettingsOpen(false) }} />
      )}
    </div>
  );
}
