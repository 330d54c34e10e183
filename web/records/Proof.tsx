import "./Proof.css";
import unfairIcon from "lucide-static/icons/shield-alert.svg?raw";
import fairIcon from "lucide-static/icons/shield-check.svg?raw";
import type { ComponentChildren, JSX } from "preact";
import type { Checked, Flaw } from "#shared/records/flaws.ts";
import type { Witness } from "#shared/records/verify.ts";
import { archive } from "#shared/text/site/archive.ts";
import { flaws } from "#shared/text/site/flaws.ts";
import { Page } from "#web/frame/Page.tsx";
import { Empty } from "#web/ui/Empty.tsx";
import { Fold } from "#web/ui/Fold.tsx";
import { Icon } from "#web/ui/Icon.tsx";

interface ProofProps {
  verdict: Checked<object>;
  witness?: Witness;
  /** Whether this device was the table. */
  local?: boolean;
}

const headline = ({ error }: Flaw): string =>
  archive.proof[["newer-rules", "unknown-game"].includes(error.code) ? "unchecked" : "unfair"];

const reason = ({ error }: Flaw): string => flaws[error.code](error.detail);

/** What a record that fails shows before anything that it claims. */
export function FailedProof(props: { flaw: Flaw; children: ComponentChildren }): JSX.Element {
  const title = headline(props.flaw);
  return (
    <Page title={title} class="failed-proof">
      <Empty page icon={unfairIcon} title={title} help={reason(props.flaw)}>
        {props.children}
      </Empty>
    </Page>
  );
}

export function Proof({ verdict, witness, local }: ProofProps): JSX.Element {
  const words = archive.proof;
  const how = local
    ? words.local
    : witness?.bytes
      ? words.mixed
      : witness
        ? words.witnessed
        : words.late;
  const summary = (
    <>
      <Icon svg={verdict.ok ? fairIcon : unfairIcon} />{" "}
      {verdict.ok ? words.fair : headline(verdict)}
    </>
  );
  return (
    <Fold class="proof" summary={summary} data-fair={verdict.ok} open={!verdict.ok}>
      <p class="dim">{verdict.ok ? how : reason(verdict)}</p>
    </Fold>
  );
}
