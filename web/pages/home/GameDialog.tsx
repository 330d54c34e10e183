import type { JSX } from "preact";
import { Cover } from "#web/ui/Cover.tsx";
import { Dialog } from "#web/ui/Dialog.tsx";
import { type GameProps, PlayButtons } from "../PlayButtons.tsx";
import { OtherWays } from "./OtherWays.tsx";

/** All that a phone's tile has no room for. */
export function GameDialog({ game, entry, onClose }: GameProps & { onClose(): void }): JSX.Element {
  const { name, line } = entry.blurb();
  return (
    <Dialog title={name} variant="drawer" class="game-dialog" onClose={onClose}>
      <Cover src={entry.cover} />
      <p>{line}</p>
      <PlayButtons game={game} entry={entry} />
      <OtherWays game={game} entry={entry} />
    </Dialog>
  );
}
