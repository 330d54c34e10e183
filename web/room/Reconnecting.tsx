import "./Reconnecting.css";
import type { JSX } from "preact";
import type { Link } from "../connection/connection.ts";
import { text } from "../text.ts";
import { useLasting } from "../ui/lasting.ts";
import { Spinner } from "../ui/Spinner.tsx";

/** Most breaks mend sooner than this, and nobody needs to hear of them. */
const GRACE_MS = 500;

export function Reconnecting({ link }: { link: Link }): JSX.Element {
  const shown = useLasting(link === "reconnecting", GRACE_MS);
  return (
    <div class="reconnecting" aria-live="polite">
      {shown && (
        <p>
          <Spinner />
          {text.site.room.reconnecting}
        </p>
      )}
    </div>
  );
}
