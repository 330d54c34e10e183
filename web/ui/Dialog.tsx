import "./Dialog.css";
import closeIcon from "lucide-static/icons/x.svg?raw";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { text } from "#web/text.ts";
import { NoticePlace } from "./Banner.tsx";
import { IconButton } from "./Button.tsx";
import { useLasting } from "./lasting.ts";

interface DialogProps {
  title: string;
  /** Escape, the close button and a click outside all ask for this. */
  onClose(): void;
  /** A drawer is a bottom sheet on an upright phone, and a side panel elsewhere. */
  variant?: "modal" | "drawer";
  /** Buttons that stay in sight while the body scrolls. */
  footer?: ComponentChildren;
  /** Hears keys pressed anywhere inside it. */
  onKey?(event: KeyboardEvent): void;
  /** It comes with a move. So as not to hold that up, it is drawn a moment later, and opened after that. */
  unasked?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. The browser keeps the focus inside, and gives it back. */
export function Dialog(props: DialogProps): JSX.Element | null {
  const { title, onClose, variant = "modal", footer, class: extra = "", children } = props;
  const ref = useRef<HTMLDialogElement>(null);
  // Selecting text by dragging out of the dialog also ends in a click outside.
  const pressedOutside = useRef(false);
  const heading = useId();
  const { unasked = false } = props;
  const drawn = useLasting(unasked, 0) || !unasked;
  const open = useLasting(unasked && drawn, 0) || !unasked;
  useLayoutEffect(() => {
    const dialog = ref.current;
    if (open) dialog?.showModal();
    return () => dialog?.close();
  }, [open]);
  if (!drawn) return null;
  return (
    <dialog
      ref={ref}
      class={`dialog dialog-${variant} ${extra}`}
      aria-labelledby={heading}
      onKeyDown={props.onKey}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
      onPointerDown={({ target, currentTarget }) => {
        pressedOutside.current = target === currentTarget;
      }}
      onClick={({ target, currentTarget }) =>
        target === currentTarget && pressedOutside.current && onClose()
      }
    >
      <NoticePlace />
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        <IconButton icon={closeIcon} label={text.ui.close} onClick={onClose} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <div class="dialog-body" tabIndex={0} autofocus>
        {children}
      </div>
      {footer && <div class="dialog-foot">{footer}</div>}
    </dialog>
  );
}
