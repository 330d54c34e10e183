import "./People.css";
import type { JSX } from "preact";
import { makeTableCode } from "#shared/protocol/table-id.ts";
import { t } from "#shared/text/message.ts";
import { text } from "#web/text.ts";
import { Button } from "#web/ui/Button.tsx";
import { copyText } from "#web/ui/clipboard.ts";
import { Dialog } from "#web/ui/Dialog.tsx";
import { QrCode } from "./QrCode.tsx";

export function ShowOnTv({ id, onClose }: { id: string; onClose(): void }): JSX.Element {
  const path = `/tv/${makeTableCode(id)}`;
  const url = location.origin + path;
  const footer = (
    <>
      <Button onClick={() => copyText(url)}>{text.site.invite.copy}</Button>
      <a class="button button-primary" href={url} target="_blank" rel="noreferrer">
        {t("Open on this screen")}
      </a>
    </>
  );
  return (
    <Dialog title={t("Show on TV")} footer={footer} onClose={onClose}>
      <div class="people-link">
        <p class="dim">
          {t(
            "Open this address on a screen that everyone can see. It shows the table and the scores, and nobody’s hand.",
          )}
        </p>
        <strong class="people-address" translate={false}>
          {location.host}
          <wbr />
          <span>{path}</span>
        </strong>
        <QrCode url={url} />
      </div>
    </Dialog>
  );
}
