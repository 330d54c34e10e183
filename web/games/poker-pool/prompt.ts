/** The status line, where it has more to say than whose turn it is. */
import { at } from "#shared/lists.ts";
import { t } from "#shared/text/message.ts";
import { actingView, type Play } from "#web/table/play.ts";
import { cueFor } from "./cue.ts";
import type { PokerPool } from "./types.ts";

/** Ball in hand tells of a scratch after a reload too, but there is none after a Stand. */
function scratcher({ shown }: Play<PokerPool>): number | undefined {
  const { view, events } = shown.value;
  if (view.ending) return undefined;
  if (view.inHand === "anywhere" && !view.solo) return 1 - view.shooter;
  return events.some(({ type }) => type === "scratched") ? view.shooter : undefined;
}

function nextStep(play: Play<PokerPool>): string | null {
  const view = actingView(play);
  const cue = cueFor(play);
  return view?.inHand && cue.view.value && cue.placing.value
    ? play.text.panels.placing[view.inHand]
    : null;
}

export function prompt(play: Play<PokerPool>): string | null {
  const { panels, words } = play.text;
  const { view, phase } = play.shown.value;
  if (phase !== "playing") return null;
  if (cueFor(play).struck.value) return panels.rolling;
  const [seat, step, names] = [scratcher(play), nextStep(play), play.names.value];
  if (seat === undefined) return step;
  // Beside the buttons for placing the ball, a long name would not fit.
  if (step && seat !== view.seat) return t("They potted the cue ball. {step}", { step });
  return panels.scratch(
    seat === view.seat ? null : at(names, seat),
    step ?? words.status(view, names),
  );
}

/** What must happen before the viewer can aim. */
export function whyNoShot(play: Play<PokerPool>): string {
  const view = actingView(play);
  if (view === null) return t("Wait for your turn.");
  return nextStep(play) ?? play.text.words.status(view, play.names.peek());
}
