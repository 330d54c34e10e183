import "./Question.css";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "#shared/text/message.ts";
import type { PlayProps } from "#web/table/game.ts";
import { Button } from "#web/ui/Button.tsx";
import { Dialog } from "#web/ui/Dialog.tsx";
import { addressed } from "../holder.ts";
import type { LastLight } from "../types.ts";

interface QuestionProps extends PlayProps<LastLight> {
  title: string;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** Closing it answers nothing: it is put aside, to look at the table. */
export function Question({ play, title, footer, children }: QuestionProps): JSX.Element {
  const [aside, setAside] = useState(false);
  return (
    <>
      <Button variant="primary" onClick={() => setAside(false)}>
        {t("Choose")}
      </Button>
      {!aside && (
        <Dialog
          unasked
          class="light-question"
          title={addressed(play, title)}
          footer={footer}
          onClose={() => setAside(true)}
        >
          <div class="light-list light-choices">{children}</div>
        </Dialog>
      )}
    </>
  );
}
