import "./StatusLine.css";
import type { ComponentChildren, JSX } from "preact";
import { describeOwnPlace } from "#web/people/members.ts";
import { actingView, isDue, type Play, sharesDevice } from "#web/table/play.ts";
import { text } from "#web/text.ts";
import { Banner, isBehindDialog } from "#web/ui/Banner.tsx";
import { Countdown } from "./Countdown.tsx";
import { headline } from "./headline.ts";
import type { Session } from "./session.ts";

/** Who is due, and what the viewer can do. */
export function status(play: Play): string {
  const { view, result } = play.shown.value;
  // A game that stopped early still has someone's turn in its view.
  if (result && result.ending !== "played") return headline(result, play);
  return play.text.words.status(view, play.names.value);
}

/** The move that has ended the viewer's turn, while it is acted out. Until then, `status` would ask for another. */
function spentTurn({ play, playback }: Session): string | undefined {
  const [shown, arriving] = [play.shown.value, playback.arriving.value];
  if (!isDue(shown) || arriving?.by !== shown.seat || actingView(play)) return undefined;
  return arriving.events.flatMap(
    (event) => play.text.words.event(event, play.names.value) ?? [],
  )[0];
}

/** The one line that is always there, with the viewer's buttons beside it. */
export function StatusLine(props: { session: Session; children: ComponentChildren }): JSX.Element {
  const { game, play, playback, note } = props.session;
  const moment = play.shown.value;
  const caption =
    props.session.source.caption?.value ??
    game.caption?.(playback.arriving.value?.events ?? [], play.text, play) ??
    spentTurn(props.session);
  const due = isDue(moment) && !caption;
  const reason = note.value;
  const personal = due && sharesDevice(play) && !game.paused?.(moment.view);
  const table = props.session.source.table.value;
  const benched = table && !play.local ? describeOwnPlace(table) : undefined;
  const holder = personal ? play.names.value[moment.seat ?? 0] : benched;
  return (
    <footer class="table-status" data-due={due}>
      {!caption && <Countdown moment={moment} seat={due ? moment.seat : null} />}
      {reason ? (
        <p key={reason} class="table-line table-note" role="alert">
          {reason.message}
        </p>
      ) : (
        <p key={holder} class="table-line">
          {holder && <strong class="table-holder ellipsis">{holder}</strong>}
          {caption ?? game.prompt?.(play) ?? status(play)}
          {play.thinking.value !== null && (
            <span class="table-thinking" role="img" aria-label={text.table.thinking} />
          )}
        </p>
      )}
      {reason && isBehindDialog.value && <Banner kind="toast" message={reason.message} />}
      <div class="table-actions">{props.children}</div>
    </footer>
  );
}
