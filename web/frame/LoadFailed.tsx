import offlineIcon from "lucide-static/icons/wifi-off.svg?raw";
import type { JSX } from "preact";
import { text } from "#web/text.ts";
import { Button } from "#web/ui/Button.tsx";
import { Empty } from "#web/ui/Empty.tsx";
import { Page } from "./Page.tsx";

export const LoadFailed = (): JSX.Element => (
  <Page>
    <Empty page icon={offlineIcon} {...text.ui.loadFailed}>
      <Button variant="primary" onClick={() => location.reload()}>
        {text.site.reload}
      </Button>
    </Empty>
  </Page>
);
