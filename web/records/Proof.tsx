import "./records.css";
import unfairIcon from "lucide-static/icons/shield-alert.svg?raw";
import fairIcon from "lucide-static/icons/shield-check.svg?raw";
import type { JSX } from "preact";
import type { Checked } from "../../shared/records/flaws.ts";
import type { Witness } from "../../shared/records/verify.ts";
import { text } from "../text.ts";
import { Icon } from "../ui/Icon.tsx";

interface ProofProps {
  verdict: Checked<object>;
  witness?: Witness;
  /** Whether this device was the table. */
  local?: boolean;
}

export function Proof({ verdict, witness, local }: ProofProps): JSX.Element {
  const words = text.records.proof;
  const how = local
    ? words.local
    : witness?.bytes
      ? words.mixed
      : witness
        ? words.witnessed
        : words.late;
  const newer = !verdict.ok && ["newer-rules", "unknown-game"].includes(verdict.error.code);
  return (
    <details class="proof" data-fair={verdict.ok} open={!verdict.ok}>
      <summary>
        <Icon svg={verdict.ok ? fairIcon : unfairIcon} />{" "}
        {verdict.ok ? words.fair : newer ? words.unchecked : words.unfair}
      </summary>
      <p class="dim">{verdict.ok ? how : text.flaws[verdict.error.code](verdict.error.detail)}</p>
    </details>
  );
}
