import type { ComponentProps, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Banner } from "#web/ui/Banner.tsx";
import { LONG_PRESS_MS } from "#web/ui/gesture.ts";
import { toast } from "#web/ui/toast.tsx";

interface ToldProps extends Omit<ComponentProps<"button">, "onClick"> {
  /** What it is. Focus and a long press say this in the notices' place. A mouse, which may only be resting there, gets a tooltip. */
  tip: string;
  /** Without it, a press also only says what it is. */
  act?: (() => unknown) | undefined;
  /** Why it cannot be used. It stays in reach, so that it can say so. */
  barred?: string | false | null | undefined;
}

/** A card, counter or sign that explains itself. */
export function Told({ tip, act, barred, children, ...native }: ToldProps): JSX.Element {
  const [asked, setAsked] = useState(false);
  const touched = useRef(Number.POSITIVE_INFINITY);
  const words = barred ? `${barred} ${tip}` : tip;
  const press = (): void => {
    const held = performance.now() - touched.current > LONG_PRESS_MS;
    touched.current = Number.POSITIVE_INFINITY;
    if (act && !barred && !held) act();
    else toast(words);
  };
  return (
    <button
      type="button"
      aria-disabled={barred ? true : undefined}
      title={words}
      onPointerEnter={({ pointerType }) => setAsked(pointerType !== "mouse")}
      onPointerLeave={() => setAsked(false)}
      onPointerDown={({ pointerType }) => {
        touched.current = pointerType === "mouse" ? Number.POSITIVE_INFINITY : performance.now();
      }}
      onKeyDown={() => {
        touched.current = Number.POSITIVE_INFINITY;
      }}
      onFocus={({ currentTarget }) => setAsked(currentTarget.matches(":focus-visible"))}
      onBlur={() => setAsked(false)}
      onContextMenu={(event) => event.preventDefault()}
      onClick={press}
      {...native}
    >
      {children}
      {asked && <Banner kind="toast" message={words} />}
    </button>
  );
}
