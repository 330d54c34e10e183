import rulesIcon from "lucide-static/icons/scroll-text.svg?raw";
import standingsIcon from "lucide-static/icons/trophy.svg?raw";
import type { GameTable } from "#web/table/game.ts";
import { LEAST } from "./layout/index.ts";
import { Actions } from "./panels/Actions.tsx";
import { Ending, resultText } from "./panels/Ending.tsx";
import { HouseRules } from "./panels/HouseRules.tsx";
import { Overlay } from "./panels/Overlay.tsx";
import { Progress } from "./panels/Progress.tsx";
import { litRules } from "./panels/recent.ts";
import { rounds } from "./panels/rounds.tsx";
import { StandingsPanel } from "./panels/Standings.tsx";
import { mount } from "./scene/index.ts";
import type { Golf } from "./types.ts";

const table: GameTable<Golf> = {
  mount,
  least: LEAST,
  paused: rounds.between,
  caption: (events, { panels }) => {
    if (events.some(({ type }) => type === "scored")) return panels.captions.scoring;
    return events.some(({ type }) => type === "dealt") ? panels.captions.dealing : null;
  },
  Progress,
  Actions,
  Overlay,
  drawers: [
    {
      label: (text) => text.panels.standings.title,
      icon: standingsIcon,
      pinned: true,
      Panel: StandingsPanel,
    },
    {
      label: (text) => text.panels.rules.title,
      icon: rulesIcon,
      pinned: true,
      lit: () => litRules.value.length > 0,
      Panel: HouseRules,
    },
  ],
  Ending,
  resultText,
  keys: ({ panels: { keys: does } }) => [
    { keys: ["D"], does: does.draw },
    { keys: ["T"], does: does.take },
    { keys: ["1–6"], does: does.position },
    { keys: ["X"], does: does.discard },
    { keys: ["←", "↑", "→", "↓"], does: does.move },
    { keys: ["Enter"], does: does.press },
    { keys: ["S"], does: does.decline },
    { keys: ["K"], does: does.knock },
    { keys: ["R"], does: does.ready },
  ],
};

export default table;
