import type { JSX } from "preact";
import type { Link } from "../connection/connection.ts";
import { text } from "../text.ts";
import { Banner } from "../ui/Banner.tsx";
import { useLasting } from "../ui/lasting.ts";
import { Spinner } from "../ui/Spinner.tsx";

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
