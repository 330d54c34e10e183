import "./Outcome.css";
import trophyIcon from "lucide-static/icons/trophy.svg?raw";
import type { ComponentChildren, JSX } from "preact";
import { t } from "#shared/text/message.ts";
import { Fold } from "#web/ui/Fold.tsx";
import { Icon } from "#web/ui/Icon.tsx";

interface OutcomeProps {
  class: string;
  /** The winners' avatars. */
  winners: ComponentChildren;
  why?: string | false | null;
  ledger: ComponentChildren;
  /** How everyone finished. */
  children: ComponentChildren;
}

/** The ending of a scored game: who won and why, then the standings. The ledger is one touch away. */
export const Outcome = (props: OutcomeProps): JSX.Element => (
  <div class={`outcome figures ${props.class}`}>
    <header>
      <div class="outcome-winners">
        <Icon svg={trophyIcon} />
        {props.winners}
      </div>
      {props.why && <p>{props.why}</p>}
    </header>
    {props.children}
    {props.ledger && <Fold summary={t("Every score")}>{props.ledger}</Fold>}
  </div>
);
