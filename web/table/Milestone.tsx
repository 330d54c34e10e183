import type { JSX } from "preact";
import { Told } from "./Told.tsx";

interface MilestoneProps {
  words: string;
  meaning: string;
  /** Whether the end is near. */
  urgent?: boolean;
}

/** How far a game has got, for its `Progress`. A touch says what that means. */
export const Milestone = ({ words, meaning, urgent }: MilestoneProps): JSX.Element => (
  <Told class="table-milestone" tip={meaning}>
    <span class={`ellipsis ${urgent ? "table-alert" : ""}`}>{words}</span>
  </Told>
);
