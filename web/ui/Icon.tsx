import type { JSX } from "preact";

/** Draws a bundled SVG, such as `lucide-static/icons/x.svg?raw`, in the colour of the text. */
export const Icon = ({ svg }: { svg: string }): JSX.Element => (
  <span class="icon" aria-hidden="true" dangerouslySetInnerHTML={{ __html: svg }} />
);
