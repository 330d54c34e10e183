import reviewIcon from "lucide-static/icons/history.svg?raw";
import matchIcon from "lucide-static/icons/trophy.svg?raw";
import type { GameTable } from "../game.ts";
import { LEAST } from "./layout.ts";
import { Actions } from "./panels/Actions.tsx";
import { rounds } from "./panels/BoardScores.tsx";
import { Ending, resultText } from "./panels/Ending.tsx";
import { MatchSheet } from "./panels/MatchSheet.tsx";
import { Overlay } from "./panels/Overlay.tsx";
import { Progress } from "./panels/Progress.tsx";
import { Review } from "./panels/Review.tsx";
import { mount } from "./scene/index.ts";
import type { Ark } from "./types.ts";

const table: GameTable<Ark> = {
  mount,
  least: LEAST,
  paused: rounds.between,
  caption: (events, { panels }) =>
    events.some(({ type }) => type === "dealt") ? panels.dealing : null,
  Progress,
  Actions,
  Overlay,
  drawers: [
    { label: (text) => text.panels.review.title, icon: reviewIcon, Panel: Review },
    { label: (text) => text.panels.match.title, icon: matchIcon, pinned: true, Panel: MatchSheet },
  ],
  Ending,
  resultText,
  keys: ({ panels: { keys: does } }) => [
    { keys: ["1–7"], does: does.level },
    { keys: ["C", "D", "H", "S", "N"], does: does.strain },
    { keys: ["P"], does: does.pass },
    { keys: ["X"], does: does.double },
    { keys: ["T"], does: does.detain },
    { keys: ["F"], does: does.flip },
    { keys: ["←", "→"], does: does.move },
    { keys: ["Enter"], does: does.play },
    { keys: ["R"], does: does.ready },
  ],
};

export default table;
