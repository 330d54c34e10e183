/** What `hard`'s network is told of a decision. After any change, run `bench/training/hearts.ts`. */
import type { Seat } from "#shared/games/game.ts";
import {
  DIAMONDS,
  HEARTS,
  type Holdings,
  highestOf,
  holds,
  lengthOf,
  lowestOf,
  read,
  SPADES,
  under,
} from "#shared/kit/bots/holdings.ts";
import { NONE, type Position } from "#shared/kit/bots/position.ts";
import { Facts } from "./network.ts";
import { JACK, penaltiesOf, QUEEN } from "./points.ts";

/** A seat's own pass: how many places it goes to the left, the cards so far, and how many are owed. */
export interface Pass {
  places: number;
  cards: Holdings;
  owed: number;
}

const [LEAD, FOLLOW, DISCARD, PASS] = [0, 1, 2, 3];
/** Where the queen of spades or the jack of diamonds is. */
const [GONE, MINE, UNSEEN, PASSED_ON] = [0, 1, 2, 3];
/** Who could still shoot the moon. */
const [ANYONE, ME, RIVAL, NOBODY] = [0, 1, 2, 3];
const [LOSES, MAY_WIN, WINS] = [0, 1, 2];

const below = (holding: number, height: number): number => lengthOf(under(holding, height));
const above = (holding: number, height: number): number => lengthOf(holding >> (height + 1));

/** How many of a holding's cards cannot be slipped under a lead, if the unseen are led from the bottom. */
function exposed(holding: number, unseen: number): number {
  let [own, others, count] = [holding, unseen, 0];
  for (; own && others; own &= own - 1) {
    // Each round draws about two unseen cards, and the higher must be ducked.
    others = others & (others - 1) || others;
    if (lowestOf(own) > lowestOf(others)) count++;
    others &= others - 1;
  }
  return count;
}

/** How many of a holding's cards would lose, if it were led from the top. */
function losers(holding: number, unseen: number): number {
  const sure = above(holding, highestOf(unseen));
  return 2 * sure >= lengthOf(unseen) ? 0 : lengthOf(holding) - sure;
}

/** Of the hands it reads only that of the seat that is due. */
export class Outlook {
  /** What holds whichever card is chosen. */
  readonly facts = new Facts();
  readonly #position: Position;
  readonly #pass: Pass;
  readonly #role: number;
  readonly #queen: number;
  readonly #jack: number;
  #moon = ANYONE;
  #shooter = NONE;

  constructor(position: Position, pass: Pass) {
    const { led, worth } = position;
    this.#position = position;
    this.#pass = pass;
    this.#role = pass.owed ? PASS : led === NONE ? LEAD : this.#own(led) ? FOLLOW : DISCARD;
    this.#queen = this.#placeOf(QUEEN);
    this.#jack = read(worth, JACK) ? this.#placeOf(JACK) : GONE;
    this.#noteTable();
    this.#noteHand();
  }

  factsOf(code: number): Facts {
    const facts = new Facts(this.facts.next);
    const { pot, place, holder } = this.#position;
    const [role, moon] = [this.#role, this.#moon];
    const [suit, height] = [code >> 4, code & 15];
    const [own, unseen, kind] = [this.#own(suit), this.#unseen(suit), this.#kindOf(suit)];
    const kept = own ^ (1 << height);
    const higher = above(unseen, height);
    facts.note(role, 4, kind, 3, below(unseen, height), 9);
    facts.note(role, 4, kind, 3, higher, 6);
    facts.note(role, 4, kind, 3, lengthOf(kept), 6);
    facts.note(role, 4, below(own, height), 3, above(own, height), 3);
    facts.note(role, 4, lengthOf(unseen), 11);
    facts.note(role, 4, exposed(own, unseen), 3, exposed(kept, unseen), 3);
    facts.note(kind, 3, lengthOf(kept), 4, kept ? below(unseen, lowestOf(kept)) : 0, 5);

    const fate =
      role === PASS || !this.#position.beats(code) ? LOSES : higher && place < 3 ? MAY_WIN : WINS;
    const action = role < DISCARD && fate !== LOSES ? 4 + role : role;
    /** 0 in another suit, and then below, at or above the card. */
    const beside = (card: number) => (suit === card >> 4 ? 2 + Math.sign(code - card) : 0);
    facts.note(action, 6, this.#queen, 3, beside(QUEEN), 4);
    facts.note(action, 6, this.#jack, 3, this.#jack === GONE ? 0 : beside(JACK), 4);
    facts.note(fate, 3, place, 4, pot < 0 ? 4 : pot > 12 ? 3 : Math.min(pot, 2), 5);
    facts.note(fate, 3, this.#voidsAfter(suit), 3, kind, 3);
    facts.note(fate, 3, this.#queenAfter(suit), 5, +(suit === SPADES), 2);
    const scoring = suit === HEARTS || code === QUEEN;
    const feeds = place > 0 && holder === this.#shooter;
    facts.note(feeds && moon === RIVAL ? 4 : moon, 5, action, 6, +scoring, 2);
    return facts;
  }

  #noteTable(): void {
    const { facts } = this;
    const { count, due, place, pot, holder, led, top } = this.#position;
    for (let seat = 0; seat < 4; seat++) {
      if (penaltiesOf(this.#position, seat) === 0) continue;
      this.#moon = this.#moon !== ANYONE ? NOBODY : seat === due ? ME : RIVAL;
      this.#shooter = seat;
    }
    const taken =
      this.#moon === ME || this.#moon === RIVAL ? penaltiesOf(this.#position, this.#shooter) : 0;
    facts.note(count >> 2, 12);
    facts.note(this.#moon, 4, taken > 12 ? 4 + ((taken - 13) >> 2) : Math.min(taken >> 1, 3), 7);
    facts.note(this.#moon === RIVAL ? (this.#shooter - due) & 3 : 0, 4, place, 4);
    facts.note(this.#pass.owed, 4, this.#pass.places, 4);
    const ducks = this.#role === FOLLOW && under(this.#own(led), top & 15) !== 0;
    facts.note(this.#role, 4, +ducks, 2, pot > 12 ? 3 : Math.max(0, Math.min(pot, 2)), 4);
    facts.note(
      place > 0 ? (holder - due) & 3 : 0,
      4,
      place > 0 ? above(this.#unseen(led), top & 15) : 0,
      3,
    );
  }

  #noteHand(): void {
    const { facts } = this;
    const bySuit = facts.next;
    let [risks, weak] = [0, 0];
    for (let suit = 0; suit < 4; suit++) {
      const [own, unseen, kind] = [this.#own(suit), this.#unseen(suit), this.#kindOf(suit)];
      facts.next = bySuit;
      facts.note(kind, 3, lengthOf(own), 7, exposed(own, unseen), 3);
      facts.note(kind, 3, lengthOf(unseen) >> 1, 6, own ? 1 + below(unseen, lowestOf(own)) : 0, 4);
      risks += exposed(own, unseen);
      weak += losers(own, unseen);
    }
    const [spades, hearts] = [this.#own(SPADES), this.#own(HEARTS)];
    const rivals = this.#unseen(HEARTS);
    facts.note(this.#queen, 4, below(spades, QUEEN & 15), 6, above(spades, QUEEN & 15), 2);
    facts.note(this.#jack, 3, above(this.#own(DIAMONDS), JACK & 15), 3);
    facts.note(risks, 7);
    facts.note(this.#moon, 3, weak, 9);
    facts.note(
      this.#moon,
      3,
      losers(hearts, rivals),
      4,
      hearts ? above(rivals, highestOf(hearts)) : 3,
      4,
    );
  }

  #own(suit: number): number {
    return read(this.#position.hands, this.#position.due * 4 + suit);
  }

  #unseen(suit: number): number {
    return read(this.#position.live, suit) & ~this.#own(suit);
  }

  /** Hearts, spades while the queen is out, and the rest. */
  #kindOf(suit: number): number {
    return suit === HEARTS ? 1 : suit === SPADES && this.#queen !== GONE ? 2 : 0;
  }

  #placeOf(code: number): number {
    const { live, hands, due } = this.#position;
    if (!holds(live, 0, code)) return GONE;
    return holds(hands, due, code) ? MINE : holds(this.#pass.cards, 0, code) ? PASSED_ON : UNSEEN;
  }

  #lacks(seat: Seat, suit: number): boolean {
    return ((read(this.#position.voids, seat) >> suit) & 1) === 1 || this.#unseen(suit) === 0;
  }

  /** How many of those yet to play to the trick are known to have none of a suit. */
  #voidsAfter(suit: number): number {
    const { due, place } = this.#position;
    let voids = 0;
    for (let later = 1; later < 4 - place; later++) voids += +this.#lacks((due + later) & 3, suit);
    return voids;
  }

  /** Whether one of them may have the queen (1) or does (3), and 1 more if free to throw her. */
  #queenAfter(suit: number): number {
    const { due, place, count } = this.#position;
    if (this.#queen < UNSEEN || count < 4) return 0;
    const known = this.#queen === PASSED_ON;
    let threat = 0;
    for (let later = 1; later < 4 - place; later++) {
      const seat = (due + later) & 3;
      if (known ? later === this.#pass.places : !this.#lacks(seat, SPADES))
        threat = Math.max(threat, (known ? 3 : 1) + +this.#lacks(seat, suit));
    }
    return threat;
  }
}
