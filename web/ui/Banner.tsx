import "./Banner.css";
import type { ComponentChildren, JSX } from "preact";

/** A line that floats near the top, inside a `.banners`. Without buttons, touches pass through it. */
export const Banner = ({
  message,
  children,
}: {
  message: ComponentChildren;
  children?: ComponentChildren;
}): JSX.Element => (
  <div class="banner">
    <p>{message}</p>
    {children && <div>{children}</div>}
  </div>
);
