import lostIcon from "lucide-static/icons/armchair.svg?raw";
import type { JSX } from "preact";
import { text } from "#web/text.ts";
import { Empty } from "#web/ui/Empty.tsx";
import { Page } from "./Page.tsx";

export const DeadEnd = ({ title, help }: { title: string; help: string }): JSX.Element => (
  <Page title={title}>
    <Empty page icon={lostIcon} title={title} help={help}>
      <a class="button button-primary" href="/">
        {text.site.toHome}
      </a>
    </Empty>
  </Page>
);

export const NotFound = (): JSX.Element => <DeadEnd {...text.site.deadEnds.page} />;
