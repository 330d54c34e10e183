import crashIcon from "lucide-static/icons/triangle-alert.svg?raw";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "#shared/text/message.ts";
import { reloadIfStale } from "#web/build.ts";
import { Button } from "#web/ui/Button.tsx";
import { Empty } from "#web/ui/Empty.tsx";

/** It has no page round it, since the page may be what threw. */
export function Crashed(): JSX.Element {
  useEffect(() => void reloadIfStale(), []);
  return (
    <main>
      <Empty
        page
        icon={crashIcon}
        title={t("Something broke on this page")}
        help={t("The fault is in Tableside. Reload to carry on from your last move.")}
      >
        <Button variant="primary" onClick={() => location.reload()}>
          {t("Reload")}
        </Button>
        <Button onClick={() => location.assign("/")}>{t("See the games")}</Button>
      </Empty>
    </main>
  );
}
