/** Shows a guided game at a table of the page's own, and keeps its place through a reload. */
import { batch, type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { eventsFor } from "#shared/games/events.ts";
import type { Answer } from "#shared/protocol/client.ts";
import { t } from "#shared/text/message.ts";
import { stored } from "#web/device/storage.ts";
import { noteTaught } from "#web/device/taught.ts";
import { playerName } from "#web/identity.ts";
import { StagedTable } from "#web/screen/staged-table.ts";
import type { Page, Tutorial } from "#web/table/tutorial.ts";
import { answer, type Bookmark, NOT_ASKED, PUPIL, resume, type Shown } from "./course.ts";

/** By game. They last as long as the tab, so that another day's visit starts from the beginning. */
const answers = stored(
  "tutorials",
  v.record(v.string(), v.array(v.unknown())),
  {},
  { area: "sessionStorage", portable: false },
);

export class GuidedTable extends StagedTable {
  readonly considers = true;
  readonly id: string;
  readonly tutorial: Tutorial;
  readonly place: Signal<Bookmark>;
  /** Whether the table shows a move that did not come off. */
  readonly missed = signal(false);
  /** The `moves` of the newest frame, by which a screen knows that it has caught up. */
  readonly newest = signal(-2);

  constructor(id: string, tutorial: Tutorial) {
    const { game, options, others } = tutorial;
    super(id, game, v.parse(game.options, options), [
      { name: playerName(), bot: null },
      ...others.map((name) => ({ name, bot: "normal" })),
    ]);
    this.id = id;
    this.tutorial = tutorial;
    this.place = signal(resume(tutorial, answers.peek()[id] ?? []));
    this.onMove = (move) => this.answer(move);
    this.setAgain();
  }

  /** None once the game is done. */
  get page(): Page<unknown, unknown> | undefined {
    return this.tutorial.pages[this.place.value.answers.length];
  }

  get refusals(): Record<string, string> {
    const task = this.page?.task;
    const usual = task
      ? t("Not that one just now. Follow the coach, or press Show me.")
      : t("Nothing to play yet. Read what the coach says, and press Next.");
    return { [NOT_ASKED]: task?.otherwise ?? usual };
  }

  /** Takes a move, or null for a page that has been read. */
  answer(given: unknown): Answer {
    const next = answer(this.tutorial, this.place.peek(), given);
    if (!next.ok) return next;
    batch(() => {
      this.missed.value = next.place === this.place.peek();
      this.#keep(next.place);
      for (const shown of next.shown) this.#present(shown);
    });
    if (!this.page) noteTaught(`${this.id}/guided`);
    return { ok: true };
  }

  /** Puts the table as it was when this page began. */
  setAgain(): void {
    this.missed.value = false;
    this.#present({ state: this.place.peek().state, events: [] });
  }

  startOver(): void {
    this.#keep(resume(this.tutorial, []));
    this.setAgain();
  }

  #keep(place: Bookmark): void {
    this.place.value = place;
    answers.value = { ...answers.peek(), [this.id]: [...place.answers] };
  }

  #present({ state, events, by }: Shown): void {
    const { game } = this.tutorial;
    // A gap in the count has a new position drawn at once.
    const moves = this.newest.peek() + (by === undefined ? 2 : 1);
    this.newest.value = moves;
    this.show({
      seat: PUPIL,
      phase: "playing",
      waitingOn: this.missed.peek() ? [] : game.waitingOn(state),
      turn: moves,
      moves,
      view: game.view(state, PUPIL),
      events: eventsFor(events, PUPIL),
      by,
    });
  }
}
