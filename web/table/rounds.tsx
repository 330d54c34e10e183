/** A game in rounds says what a score sheet is, and gets it between deals and ever after. */
import "./rounds.css";
import earlierIcon from "lucide-static/icons/chevron-left.svg?raw";
import laterIcon from "lucide-static/icons/chevron-right.svg?raw";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { range } from "#shared/lists.ts";
import { text } from "#web/text.ts";
import { Button, IconButton } from "#web/ui/Button.tsx";
import { Dialog } from "#web/ui/Dialog.tsx";
import { Loading } from "#web/ui/Spinner.tsx";
import type { GameTypes, PlayProps } from "./game.ts";
import { Sheet } from "./Sheet.tsx";
import { markSeen, seenOf } from "./seen.ts";

/** `view` is the game as a round was scored, which may be long before what the table shows. */
export type SheetProps<Types extends GameTypes> = PlayProps<Types> & { view: Types["view"] };

export interface Rounds<Types extends GameTypes> {
  /** How many rounds have been scored. */
  scored(view: Types["view"]): number;
  /** Whether the table is waiting between two rounds. */
  between(view: Types["view"]): boolean;
  /** Rounds count from 1. */
  title(round: number, text: Types["text"]): string;
  Scores(props: SheetProps<Types>): JSX.Element;
}

type RoundsProps<Types extends GameTypes> = PlayProps<Types> & { rounds: Rounds<Types> };

/** The sheet that lies over the table between two rounds. A slow game deals on, and keeps it until read. */
export function RoundSheet<Types extends GameTypes>(props: RoundsProps<Types>): JSX.Element | null {
  const { play, rounds } = props;
  const { view, phase } = play.shown.value;
  if (phase !== "playing") return null;
  const round = rounds.scored(view);
  if (!rounds.between(view)) {
    const seen = seenOf(play.id, play.shown.value);
    // The moves that led to it are told first.
    if (!seen || seen.rounds >= round || seen.moves < play.shown.value.moves) return null;
    const close = (): void => markSeen(play.id, { rounds: round });
    return <SheetDialog {...props} scored={round} first={seen.rounds + 1} onClose={close} />;
  }
  return (
    <Sheet key={round} title={rounds.title(round, play.text)}>
      <rounds.Scores play={play} view={view} />
    </Sheet>
  );
}

/** A button that opens the last round's sheet, from which every other can be reached. */
export function PastSheets<Types extends GameTypes>(props: RoundsProps<Types>): JSX.Element | null {
  const { play, rounds } = props;
  const [open, setOpen] = useState(false);
  const scored = rounds.scored(play.shown.value.view);
  if (scored === 0) return null;
  return (
    <>
      <Button class="sheets-open" onClick={() => setOpen(true)}>
        {text.table.sheets.open}
      </Button>
      {open && <SheetDialog {...props} scored={scored} onClose={() => setOpen(false)} />}
    </>
  );
}

function SheetDialog<Types extends GameTypes>(
  props: RoundsProps<Types> & { scored: number; first?: number; onClose(): void },
): JSX.Element {
  const { play, rounds, scored, first = scored, onClose } = props;
  const words = text.table.sheets;
  const [round, setRound] = useState(first);
  const [sheets, setSheets] = useState<readonly Types["view"][]>([]);
  const view = sheets[round - 1];
  // A table that was out of reach sends a state when it is back, and is then asked again.
  useEffect(() => {
    if (!view) void play.sheets().then((all) => all && setSheets(all));
  }, [round, play.latest.value]);
  const turnTo = (wanted: number) => ({
    disabled: wanted < 1 || wanted > scored,
    onClick: () => setRound(wanted),
  });
  const footer = (
    <>
      <IconButton icon={earlierIcon} label={words.earlier} {...turnTo(round - 1)} />
      <select
        aria-label={words.open}
        value={round}
        onChange={({ currentTarget }) => setRound(Number(currentTarget.value))}
      >
        {range(scored).map((index) => (
          <option key={index} value={index + 1}>
            {rounds.title(index + 1, play.text)}
          </option>
        ))}
      </select>
      <IconButton icon={laterIcon} label={words.later} {...turnTo(round + 1)} />
    </>
  );
  return (
    <Dialog title={rounds.title(round, play.text)} class="sheets" footer={footer} onClose={onClose}>
      {view ? <rounds.Scores play={play} view={view} /> : <Loading label={words.loading} />}
    </Dialog>
  );
}
