import "./Invite.css";
import copyIcon from "lucide-static/icons/copy.svg?raw";
import shareIcon from "lucide-static/icons/share.svg?raw";
import tvIcon from "lucide-static/icons/tv.svg?raw";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { makeTableCode } from "#shared/protocol/table-id.ts";
import { t } from "#shared/text/message.ts";
import { tableUrl } from "#web/device/visits.ts";
import { text } from "#web/text.ts";
import { Button, IconButton } from "#web/ui/Button.tsx";
import { copyText } from "#web/ui/clipboard.ts";
import { Lazy } from "#web/ui/Lazy.tsx";
import type { RoomProps } from "./Room.tsx";
import { SeatLinks } from "./SeatLinks.tsx";

const loadTv = async () => (await import("#web/people/ShowOnTv.tsx")).ShowOnTv;
const loadQrCode = async () => (await import("#web/people/QrCode.tsx")).QrCode;

export function Invite({ table, entry }: RoomProps): JSX.Element {
  const words = text.site.invite;
  const [casting, setCasting] = useState(false);
  const url = tableUrl(table.id);
  const alone = table.seats.filter(Boolean).length < table.seating.min;
  const freeSeats = table.seating.names?.filter((_, seat) => table.seats[seat] === null) ?? [];
  const copy = (): Promise<void> => copyText(url, words.copied);
  const share = (): Promise<void> =>
    navigator
      .share({ text: words.message(entry.blurb().name), url })
      // Closing the share sheet is reported as a failure too.
      .catch((error: DOMException) => (error.name === "AbortError" ? undefined : copy()));
  return (
    <section class="panel invite" aria-label={words.title}>
      <h2>{words.title}</h2>
      <p class="invite-code">
        <span class="visually-hidden">{words.code}</span>
        <strong translate={false}>{makeTableCode(table.id)}</strong>
      </p>
      <input
        class="invite-link"
        aria-label={words.link}
        value={url}
        readOnly
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="invite-qr">
        <Lazy load={loadQrCode} props={{ url, code: makeTableCode(table.id) }} />
      </div>
      <div class="invite-actions">
        <Button variant={alone ? "primary" : "secondary"} icon={copyIcon} onClick={copy}>
          {words.copy}
        </Button>
        {"share" in navigator && (
          <Button icon={shareIcon} onClick={share}>
            {words.share}
          </Button>
        )}
        <IconButton icon={tvIcon} label={t("Show on TV")} onClick={() => setCasting(true)} />
      </div>
      {casting && <Lazy load={loadTv} props={{ id: table.id, onClose: () => setCasting(false) }} />}
      {freeSeats.length > 0 && <SeatLinks url={url} names={freeSeats} />}
    </section>
  );
}
