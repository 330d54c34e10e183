import type { ComponentChildren, JSX } from "preact";
import { Button } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";

interface ConfirmProps {
  title: string;
  /** The labels of its two buttons. */
  no: string;
  yes: string;
  /** Called after `onClose`. */
  onConfirm(): unknown;
  onClose(): void;
  children: ComponentChildren;
}

/** Asks before something that cannot be taken back. */
export function ConfirmDialog({ no, yes, onConfirm, ...dialog }: ConfirmProps): JSX.Element {
  const confirm = (): void => {
    dialog.onClose();
    onConfirm();
  };
  const footer = (
    <>
      <Button onClick={dialog.onClose}>{no}</Button>
      <Button variant="primary" onClick={confirm}>
        {yes}
      </Button>
    </>
  );
  return <Dialog {...dialog} footer={footer} />;
}
