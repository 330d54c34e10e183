/** Reads a witness's entries in order, and says which moves and sights nobody chose. */
import type { Entry, Press } from "./witness.ts";

export interface Fault {
  kind: "unoffered" | "doubled" | "exposed" | "thrown" | "unreachable";
  says: string;
}

/** Nobody sees something new and presses it on purpose this soon after the last press, this near. */
const TAIL = { ms: 250, pixels: 12 };

interface Gesture {
  first: Press;
  last: Press;
  moves: string[];
}

function continues({ last }: Gesture, press: Press): boolean {
  if (press.repeat) return true;
  if (!press.place || !last.place || press.time - last.time > TAIL.ms) return false;
  return Math.hypot(press.place.x - last.place.x, press.place.y - last.place.y) <= TAIL.pixels;
}

const RANKS = { ace: "A", king: "K", queen: "Q", jack: "J", ten: "T", 10: "T" };
const NUMBERS = ["two", "three", "four", "five", "six", "seven", "eight", "nine"];

/** The code of each card that a label names: "Queen of spades" is QS. "The queen" is talk of the rules. */
const cardsNamed = (label: string): string[] =>
  [...label.toLowerCase().matchAll(/(?<!the )\b(\w+) of (spades|hearts|diamonds|clubs)/g)].map(
    ([, rank, suit]) =>
      (RANKS[rank] ?? (NUMBERS.includes(rank) ? NUMBERS.indexOf(rank) + 2 : rank)) +
      suit[0].toUpperCase(),
  );

const cardsIn = (frame): string[] =>
  JSON.stringify([frame.view, frame.events]).match(/(?<=")[2-9TJQKA][SHDC](?=")/g) ?? [];

const describe = ({ key, control }: Press): string =>
  key ? `the key "${key}"` : `a touch on ${control === null ? "the cloth" : `"${control}"`}`;

export class Judge {
  readonly faults: Fault[] = [];
  /** How many moves the table has accepted from a touch or a key. */
  moves = 0;
  table = null;
  state = null;

  #gesture: Gesture | null = null;
  /** Moves that await the table's answer, by number, each with the press that made it. */
  readonly #sent = new Map<number, { move: string; gesture: Gesture; press: Press }>();
  /** On a shared device: who last lifted the cover on purpose, and the cards told to each seat. */
  #holder: number | null = null;
  readonly #told = new Map<number, Set<string>>();

  get awaiting(): boolean {
    return this.#sent.size > 0;
  }

  get due(): boolean {
    return this.state?.phase === "playing" && this.state.waitingOn.includes(this.state.seat);
  }

  read(entries: Entry[]): void {
    for (const entry of entries) {
      if (entry.kind === "load") this.#forget();
      else if (entry.kind === "press") this.#pressed(entry);
      else if (entry.kind === "release") this.#released(entry);
      else if (entry.kind === "sight") this.#saw(entry.labels);
      else if (entry.kind === "heard") this.#heard(entry.frame);
      else if (entry.prompted && this.#gesture && !this.#sent.has(entry.n))
        this.#sent.set(entry.n, {
          move: JSON.stringify(entry.move),
          gesture: this.#gesture,
          press: this.#gesture.last,
        });
    }
  }

  #forget(): void {
    this.state = null;
    this.#gesture = null;
    this.#holder = null;
    this.#sent.clear();
    this.#told.clear();
  }

  #pressed(press: Press): void {
    if (this.#gesture && continues(this.#gesture, press)) this.#gesture.last = press;
    else this.#gesture = { first: press, last: press, moves: [] };
    if (!press.cover || this.#gesture.first !== press) return;
    const named = this.table.seats.findIndex((seat) => press.control?.includes(seat?.name));
    if (named >= 0) this.#holder = named;
  }

  /** Space presses a button as it comes up, however often it has repeated meanwhile. */
  #released({ key, control }): void {
    const first = this.#gesture?.first;
    if (first?.key === key && first.control === control) this.#gesture.last = first;
  }

  #heard(frame): void {
    if (frame.type === "table") this.table = frame;
    if (frame.type === "error") this.#sent.delete(frame.n);
    if (this.#sent.has(frame.ack)) this.#accepted(frame.ack, frame.by ?? this.state?.seat);
    if (frame.type !== "state") return;
    this.state = frame;
    this.#told.set(frame.seat, new Set([...(this.#told.get(frame.seat) ?? []), ...cardsIn(frame)]));
  }

  #accepted(n: number, seat: number): void {
    const { move, gesture, press } = this.#sent.get(n);
    this.#sent.delete(n);
    this.moves++;
    gesture.moves.push(move);
    const began = describe(gesture.first);
    const why = this.#whyUnoffered(gesture.first, press, this.table.seats[seat]?.name);
    if (gesture.moves.length > 1)
      this.faults.push({ kind: "doubled", says: `${began} made ${gesture.moves.join(" and ")}` });
    else if (why) this.faults.push({ kind: "unoffered", says: `${began} made ${move}, ${why}` });
  }

  #whyUnoffered(first: Press, press: Press, mover: string): string | null {
    if (first.cover) return "though the table was covered";
    if (press.repeat) return "by repeating";
    if (press.control !== first.control) return `by its tail, ${describe(press)}`;
    if (!first.due) return "while the screen asked for no move";
    if (first.place && !first.enabled) return "though that was not lit";
    if (first.asked && first.asked !== mover) return `for ${mover}, when ${first.asked} was asked`;
    return null;
  }

  #saw(labels: string[]): void {
    if (!this.table?.privateHands || this.state?.phase !== "playing") return;
    const people = this.table.seats.filter((seat) => seat && seat.bot === null);
    if (people.length < 2) return;
    const known = this.#told.get(this.#holder);
    const secret = labels
      .flatMap(cardsNamed)
      .filter((card) => !known?.has(card) && [...this.#told.values()].some((set) => set.has(card)));
    const holder = this.table.seats[this.#holder]?.name ?? "whoever opened the page";
    if (secret.length > 0)
      this.faults.push({ kind: "exposed", says: `${holder} was shown ${secret.join(" ")}` });
  }
}
