import linkIcon from "lucide-static/icons/link.svg?raw";
import type { JSX } from "preact";
import { text } from "#web/text.ts";
import { copyText } from "#web/ui/clipboard.ts";
import { Icon } from "#web/ui/Icon.tsx";

/** A click copies a seat's link. Being real links, they can also be opened in new tabs. */
export const SeatLinks = ({
  url,
  names,
}: {
  url: string;
  names: readonly string[];
}): JSX.Element => (
  <nav class="invite-seats" aria-label={text.people.people.seatLinks}>
    {names.map((name) => (
      <a
        key={name}
        class="button button-quiet"
        href={`${url}?seat=${name}`}
        target="_blank"
        rel="noopener"
        onClick={(event) => {
          if (event.ctrlKey || event.metaKey || event.shiftKey) return;
          event.preventDefault();
          void copyText(event.currentTarget.href, text.site.invite.copied);
        }}
      >
        <Icon svg={linkIcon} />
        {text.site.seats.named(name)}
      </a>
    ))}
  </nav>
);
