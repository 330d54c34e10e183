import "./Sheet.css";
import asideIcon from "lucide-static/icons/x.svg?raw";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { text } from "#web/text.ts";
import { IconButton } from "#web/ui/Button.tsx";

/** Scores between deals. It is not modal: Ready and its countdown stay on the status line. */
export function Sheet(props: { title: string; children: ComponentChildren }): JSX.Element | null {
  const { title, children } = props;
  const [aside, setAside] = useState(false);
  if (aside) return null;
  return (
    <div class="sheet-shade">
      <section class="sheet" aria-label={title}>
        <header>
          <h2>{title}</h2>
          <IconButton
            icon={asideIcon}
            label={text.table.ending.aside}
            onClick={() => setAside(true)}
          />
        </header>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
        <div class="sheet-body" tabIndex={0}>
          {children}
        </div>
      </section>
    </div>
  );
}
