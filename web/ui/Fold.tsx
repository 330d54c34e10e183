import "./Fold.css";
import foldIcon from "lucide-static/icons/chevron-down.svg?raw";
import type { ComponentChildren, ComponentProps, JSX } from "preact";
import { Icon } from "./Icon.tsx";

type FoldProps = ComponentProps<"details"> & { summary: ComponentChildren };

/** A line that opens to show more. */
export const Fold = ({ summary, children, ...details }: FoldProps): JSX.Element => (
  <details {...details}>
    <summary class="fold">
      <span>{summary}</span>
      <Icon svg={foldIcon} />
    </summary>
    {children}
  </details>
);
