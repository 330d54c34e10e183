import lostIcon from "lucide-static/icons/armchair.svg?raw";
import type { JSX } from "preact";
import { t } from "#shared/text/message.ts";
import { Empty } from "#web/ui/Empty.tsx";
import { Page } from "./Page.tsx";

export const DeadEnd = ({ title, help }: { title: string; help: string }): JSX.Element => (
  <Page title={title}>
    <Empty page icon={lostIcon} title={title} help={help}>
      <a class="button button-primary" href="/">
        {t("See the games")}
      </a>
    </Empty>
  </Page>
);

export const NotFound = (): JSX.Element => (
  <DeadEnd title={t("Nothing here")} help={t("There is no page at this address.")} />
);
