import type { ComponentProps, JSX } from "preact";
import { Button } from "#web/ui/Button.tsx";
import { useKey } from "#web/ui/keys.ts";

interface KeyButtonProps extends ComponentProps<typeof Button> {
  /** As `KeyboardEvent.key` names it. */
  shortcut: string;
  /** Without it, the button is disabled and the key does nothing. */
  act: (() => unknown) | false | null | undefined;
  /** What a press says while there is no `act`. */
  whyOff?: string;
}

/** A button that a key also presses. */
export function KeyButton({ shortcut, act, whyOff, ...rest }: KeyButtonProps): JSX.Element {
  useKey(shortcut, act || null);
  return (
    <Button
      disabled={!act && !whyOff}
      barred={!act && whyOff}
      aria-keyshortcuts={shortcut}
      onClick={act || undefined}
      {...rest}
    />
  );
}
