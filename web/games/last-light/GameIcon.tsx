import type { JSX } from "preact";

/** A path from an `.icons.json` file, in the colour of the text. */
export const GameIcon = ({ path }: { path: string | undefined }): JSX.Element => (
  <span class="icon" aria-hidden="true">
    <svg viewBox="0 0 512 512" fill="currentColor" aria-hidden="true">
      <path d={path} />
    </svg>
  </span>
);
