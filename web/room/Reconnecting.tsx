import type { JSX } from "preact";
import type { Link } from "#web/connection/connection.ts";
import { text } from "#web/text.ts";
import { Banner } from "#web/ui/Banner.tsx";
import { useLasting } from "#web/ui/lasting.ts";
import { Spinner } from "#web/ui/Spinner.tsx";

/** Most breaks mend sooner than this, and nobody needs to hear of them. */
const GRACE_MS = 500;

export function Reconnecting({ link }: { link: Link }): JSX.Element | null {
  const shown = useLasting(link === "reconnecting", GRACE_MS);
  if (!shown) return null;
  const message = (
    <>
      <Spinner />
      {text.site.room.reconnecting}
    </>
  );
  return <Banner kind="link" message={message} />;
}
