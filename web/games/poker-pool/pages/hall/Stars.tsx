import type { JSX } from "preact";
import { t } from "#shared/text/message.ts";
import { STAR } from "#web/stage/suits.ts";

export function Stars({ won }: { won: number }): JSX.Element {
  const label = t("{won} of 3 stars", { won });
  return (
    <span class="pool-stars" role="img" aria-label={label} title={label}>
      {[1, 2, 3].map((star) => (
        <svg key={star} viewBox="-6 -6 112 112" aria-hidden="true" data-won={star <= won}>
          <path d={STAR} />
        </svg>
      ))}
    </span>
  );
}
