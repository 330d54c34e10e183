import offlineIcon from "lucide-static/icons/wifi-off.svg?raw";
import type { JSX } from "preact";
import { t } from "#shared/text/message.ts";
import { Button } from "#web/ui/Button.tsx";
import { Empty } from "#web/ui/Empty.tsx";
import { Page } from "./Page.tsx";

export const LoadFailed = (): JSX.Element => (
  <Page>
    <Empty
      page
      icon={offlineIcon}
      title={t("That did not load")}
      help={t("Check your connection, then reload the page.")}
    >
      <Button variant="primary" onClick={() => location.reload()}>
        {t("Reload")}
      </Button>
    </Empty>
  </Page>
);
