import pilesIcon from "lucide-static/icons/layers.svg?raw";
import guideIcon from "lucide-static/icons/map.svg?raw";
import type { GameTable } from "#web/table/game.ts";
import { LEAST } from "./layout.ts";
import { Actions } from "./panels/Actions.tsx";
import { Guide, Piles } from "./panels/Drawers.tsx";
import { Ending, resultText } from "./panels/Ending.tsx";
import { Overlay } from "./panels/Overlay.tsx";
import { Progress } from "./panels/Progress.tsx";
import { prompt } from "./prompt.ts";
import { mount } from "./scene/index.ts";
import type { LastLight } from "./types.ts";

const table: GameTable<LastLight> = {
  mount,
  least: LEAST,
  // Bots act beside the player and not before them, so nobody waits to see one think.
  paused: () => true,
  caption: (events, { terms }) =>
    events.some((event) => event.type === "over" && event.ending === "won")
      ? terms.endings.won
      : null,
  prompt,
  Progress,
  Actions,
  Overlay,
  drawers: [
    { label: (text) => text.panels.piles.title, icon: pilesIcon, pinned: true, Panel: Piles },
    { label: (text) => text.panels.guide.title, icon: guideIcon, Panel: Guide },
  ],
  Ending,
  resultText,
  keys: ({ panels: { keys: does } }) => [
    { keys: ["1–5"], does: does.card },
    { keys: ["←", "↑", "→", "↓"], does: does.move },
    { keys: ["Enter"], does: does.press },
    { keys: ["[", "]"], does: does.world },
    { keys: [",", "."], does: does.hand },
    { keys: ["P"], does: does.play },
    { keys: ["L"], does: does.letGo },
    { keys: ["E"], does: does.endTurn },
    { keys: ["Esc"], does: does.cancel },
  ],
};

export default table;
