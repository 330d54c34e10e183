import "./Empty.css";
import type { ComponentChildren, JSX } from "preact";
import { Icon } from "./Icon.tsx";

interface EmptyProps {
  icon: string;
  title: string;
  /** What happened, and what to do. */
  help?: string;
  /** Whether it is all that the page has, and so is its heading. */
  page?: boolean;
  /** Buttons. */
  children?: ComponentChildren;
}

/** Stands where there is nothing to show, or where something has gone wrong. */
export function Empty({ icon, title, help, page = false, children }: EmptyProps): JSX.Element {
  const Title = page ? "h1" : "strong";
  return (
    <div class={page ? "empty empty-page" : "empty"}>
      <Icon svg={icon} />
      <Title>{title}</Title>
      {help && <p>{help}</p>}
      {children && <div class="empty-actions">{children}</div>}
    </div>
  );
}
