import type { Rounds } from "#web/table/rounds.tsx";
import type { Golf } from "../types.ts";
import { HoleScores } from "./HoleScores.tsx";
import { Scorecard } from "./Scorecard.tsx";

export const rounds: Rounds<Golf> = {
  scored: ({ hole, scoring }) => (scoring ? hole : hole - 1),
  between: ({ phase }) => phase === "scored",
  title: (hole, text) => text.panels.sheet.title(hole),
  Scores: (props) => (
    <>
      <HoleScores {...props} />
      <Scorecard {...props} />
    </>
  ),
};
