import racksIcon from "lucide-static/icons/spade.svg?raw";
import { t } from "#shared/text/message.ts";
import type { GameTable } from "#web/table/game.ts";
import { cueFor } from "./cue.ts";
import { LEAST } from "./layout.ts";
import { Actions } from "./panels/Actions.tsx";
import { Ending, resultText } from "./panels/Ending.tsx";
import { Overlay } from "./panels/Overlay.tsx";
import { Progress, Racks } from "./panels/Progress.tsx";
import { rounds } from "./panels/rounds.tsx";
import { SpinButtons } from "./panels/SpinPicker.tsx";
import { prompt } from "./prompt.ts";
import { mount } from "./scene/index.ts";
import type { PokerPool } from "./types.ts";

const table: GameTable<PokerPool> = {
  mount,
  least: LEAST,
  caption(events, { panels }, play) {
    if (cueFor(play).showingDown.value) return t("Showdown!");
    return events.some(({ type }) => type === "shot") ? panels.rolling : null;
  },
  prompt,
  paused: rounds.between,
  suggest: (play, move) => (move.type === "shoot" ? cueFor(play).lineUp(move) : undefined),
  refine: {
    Controls: SpinButtons,
    move: (play, listed) => (listed.type === "shoot" ? cueFor(play).withSpin(listed) : listed),
  },
  Progress,
  Actions,
  Overlay,
  drawers: [{ label: () => t("Hands and racks"), icon: racksIcon, Panel: Racks }],
  Ending,
  resultText,
  keys: ({ panels: { keys: does } }) => [
    { keys: ["←", "→"], does: does.aim },
    { keys: ["↑", "↓"], does: does.turn },
    { keys: ["N"], does: does.next },
    { keys: ["[", "]"], does: does.power },
    { keys: ["I", "K"], does: t("Spin: more follow, or more draw") },
    { keys: ["J", "L"], does: t("Spin: more left side, or more right") },
    { keys: ["O"], does: t("No spin") },
    { keys: ["Space"], does: does.shoot },
    { keys: ["Esc"], does: does.cancel },
    { keys: ["M"], does: does.place },
    { keys: ["S"], does: does.stand },
    { keys: ["E"], does: does.endTurn },
    { keys: ["1–6"], does: does.choose },
    { keys: ["Enter"], does: does.discard },
    { keys: ["R"], does: t("Ready for the next rack") },
    { keys: ["U"], does: t("At the practice table, undo the last shot") },
    { keys: ["`"], does: does.tuning },
  ],
};

export default table;
