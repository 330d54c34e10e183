import type { JSX } from "preact";
import { finishOf } from "../rivals.ts";

/** Someone's cue, lying with its tip to the left or standing on its butt. */
export function CuePicture({
  owner,
  upright,
}: {
  owner: string | null;
  upright?: true;
}): JSX.Element {
  const { butt, inlay } = finishOf(owner);
  return (
    <svg
      class="pool-cue"
      viewBox={upright ? "0 0 10 200" : "0 0 200 10"}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <g transform={upright && "matrix(0 1 1 0 0 0)"}>
        <path d="M0 2.4 200 0v10L0 7.6Z" fill="#ecd0a0" />
        <path d="M0 2.4h3v5.2H0Z" fill="#4a9be0" />
        <path d="M3 2.4h7v5.2H3Z" fill="#fff" />
        <path d="M108 1.1 200 0v10l-92-1.1Z" fill={butt} />
        <path d="M150 .6 186 .2v9.6l-36-.4Z" fill="#0006" />
        <path
          d="M107 1.1h2v7.8h-2ZM114 5l26-2.4 6 2.4-6 2.4ZM149 .6h2v8.8h-2ZM186 .2h2v9.6h-2Z"
          fill={inlay}
        />
        <path d="M0 6.2 200 7v3L0 7.6Z" fill="#0004" />
        <path d="M0 3.6 200 2.4v1.6L0 4.6Z" fill="#fff5" />
      </g>
    </svg>
  );
}
