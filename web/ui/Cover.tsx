import "./Cover.css";
import type { JSX } from "preact";
import { COVER } from "./tokens.ts";

/**
 * A game's picture, cropped to fill its box. The built site has them all on one sheet, and an address
 * ends in `#row/rows`. Each is a window on the whole sheet, so the browser lays that out only once.
 */
export function Cover({ src }: { src: string | undefined }): JSX.Element {
  const [sheet, row = 0, rows = 1] = src?.split(/#(\d+)\/(\d+)$/) ?? [];
  const { width, height } = COVER;
  return (
    <span class="cover">
      {/* Its inset keeps a neighbour's edge from showing. */}
      <svg
        viewBox={`0 ${Number(row) * height + 2} ${width} ${height - 4}`}
        preserveAspectRatio="xMidYMid slice"
        aria-hidden="true"
      >
        <image
          href={sheet}
          width={width}
          height={Number(rows) * height}
          preserveAspectRatio="xMidYMid slice"
        />
      </svg>
    </span>
  );
}
