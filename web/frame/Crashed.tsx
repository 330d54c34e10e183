import crashIcon from "lucide-static/icons/triangle-alert.svg?raw";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { reloadIfStale } from "#web/build.ts";
import { text } from "#web/text.ts";
import { Button } from "#web/ui/Button.tsx";
import { Empty } from "#web/ui/Empty.tsx";

/** It has no page round it, since the page may be what threw. */
export function Crashed(): JSX.Element {
  useEffect(() => void reloadIfStale(), []);
  return (
    <main>
      <Empty page icon={crashIcon} {...text.ui.crashed}>
        <Button variant="primary" onClick={() => location.reload()}>
          {text.site.reload}
        </Button>
        <Button onClick={() => location.assign("/")}>{text.site.toHome}</Button>
      </Empty>
    </main>
  );
}
