import type { JSX } from "preact";
import { RulesText } from "#web/frame/RulesText.tsx";
import { text } from "#web/text.ts";
import { Dialog } from "#web/ui/Dialog.tsx";

export const RulesDrawer = ({ game, onClose }: { game: string; onClose(): void }): JSX.Element => (
  <Dialog title={text.site.rules} variant="drawer" onClose={onClose}>
    <RulesText game={game} tabbed />
  </Dialog>
);
