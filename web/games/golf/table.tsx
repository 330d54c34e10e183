import rulesIcon from "lucide-static/icons/scroll-text.svg?raw";
import standingsIcon from "lucide-static/icons/trophy.svg?raw";
import type { GameTable } from "../game.ts";
import { Actions } from "./panels/Actions.tsx";
import { Ending, resultText } from "./panels/Ending.tsx";
import { HouseRules } from "./panels/HouseRules.tsx";
import { Overlay } from "./panels/Overlay.tsx";
import { Progress } from "./panels/Progress.tsx";
import { litRules } from "./panels/recent.ts";
import { StandingsPanel } from "./panels/Standings.tsx";
import type { Golf } from "./types.ts";

const [scene] = Object.values(
  import.meta.glob<Pick<GameTable<Golf>, "mount" | "keys">>("./scene/index.ts", { eager: true }),
);
if (!scene) throw new Error("Golf has no scene yet.");
const { keys, mount } = scene;

const table: GameTable<Golf> = {
  mount,
  paused: (view) => view.phase === "scored",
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
  keys: (text) => [...keys(text), { keys: ["K"], does: text.panels.knock.key }],
};

export default table;
