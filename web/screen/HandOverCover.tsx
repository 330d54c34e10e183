import "./HandOverCover.css";
import passIcon from "lucide-static/icons/eye-off.svg?raw";
import type { JSX } from "preact";
import type { Play } from "#web/table/play.ts";
import { text } from "#web/text.ts";
import { NoticePlace } from "#web/ui/Banner.tsx";
import { Button } from "#web/ui/Button.tsx";
import { Empty } from "#web/ui/Empty.tsx";
import type { HandOver } from "./handover.ts";

/** Modal, so that no key reaches the table behind it. */
function open(dialog: HTMLDialogElement | null): void {
  dialog?.showModal();
  // With the focus on the button, the last holder's next Enter would uncover the next hand.
  dialog?.focus();
}

export function HandOverCover(props: { handOver: HandOver; play: Play }): JSX.Element | null {
  const { handOver, play } = props;
  const seat = handOver.to.value;
  if (seat === null) return null;
  const name = play.names.value[seat] ?? "";
  const words = text.table.handOver;
  return (
    <dialog
      ref={open}
      class="table-cover"
      tabIndex={-1}
      aria-label={words.pass(name)}
      // Escape must not uncover a hand.
      onClose={({ currentTarget }) => currentTarget.isConnected && open(currentTarget)}
    >
      <Empty page icon={passIcon} title={words.pass(name)} help={words.why}>
        <Button variant="primary" onClick={() => handOver.accept()}>
          {words.accept(name)}
        </Button>
      </Empty>
      <NoticePlace />
    </dialog>
  );
}
