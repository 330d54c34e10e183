import "./Button.css";
import type { ComponentProps, JSX } from "preact";
import { Icon } from "./Icon.tsx";
import { Spinner } from "./Spinner.tsx";
import { toast } from "./toast.tsx";

type NativeProps = Omit<ComponentProps<"button">, "class" | "icon">;

interface ButtonProps extends NativeProps {
  /** `primary` is amber: the one thing that is yours to do. */
  variant?: "primary" | "secondary" | "quiet";
  /** An SVG's source, drawn before the label. */
  icon?: string;
  /** Shows a spinner and ignores clicks, but keeps the focus. */
  busy?: boolean;
  /** Why it is off. It stays in reach, so that a press can say so. */
  barred?: string | false | undefined;
  class?: string;
}

export const Button = ({
  variant = "secondary",
  icon,
  busy = false,
  barred,
  class: extra = "",
  onClick,
  children,
  ...native
}: ButtonProps): JSX.Element => (
  <button
    type="button"
    class={`button button-${variant} ${extra}`}
    aria-busy={busy || undefined}
    aria-disabled={barred ? true : undefined}
    aria-description={barred || undefined}
    onClick={barred ? () => toast(barred) : busy ? undefined : onClick}
    {...native}
  >
    {busy ? <Spinner /> : icon && <Icon svg={icon} />}
    {children}
  </button>
);

interface IconButtonProps extends Omit<ButtonProps, "children"> {
  icon: string;
  /** Its accessible name and its tooltip. */
  label: string;
}

export const IconButton = ({
  label,
  variant = "quiet",
  class: extra = "",
  ...rest
}: IconButtonProps): JSX.Element => (
  <Button
    variant={variant}
    class={`button-icon ${extra}`}
    aria-label={label}
    title={label}
    {...rest}
  />
);
