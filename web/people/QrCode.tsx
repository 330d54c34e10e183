import "./QrCode.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { renderSVG } from "uqr";
import { text } from "#web/text.ts";
import { Dialog } from "#web/ui/Dialog.tsx";
import { COLOURS } from "#web/ui/tokens.ts";

export const drawQrCode = (url: string): string =>
  `data:image/svg+xml,${encodeURIComponent(
    renderSVG(url, { border: 2, whiteColor: COLOURS.ivory, blackColor: COLOURS.inkDeep }),
  )}`;

/** Small beside the link, and at a touch large enough to scan from across a table. */
export function QrCode({ url, code }: { url: string; code?: string }): JSX.Element {
  const words = text.site.invite;
  const [large, setLarge] = useState(false);
  const picture = useMemo(() => drawQrCode(url), [url]);
  return (
    <>
      <button type="button" class="qr" title={words.enlarge} onClick={() => setLarge(true)}>
        <img src={picture} alt={words.enlarge} />
      </button>
      {large && (
        <Dialog title={words.scan} class="qr-large" onClose={() => setLarge(false)}>
          <img src={picture} alt={words.qr} />
          {code && <strong translate={false}>{code}</strong>}
        </Dialog>
      )}
    </>
  );
}
