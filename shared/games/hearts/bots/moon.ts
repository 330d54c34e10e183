/** Rules of thumb for when one seat has all the points so far: to stop it, or to go on. */
import { HEARTS, highestOf, holds, lengthOf, lowestOf, read } from "#shared/kit/bots/holdings.ts";
import { NONE, type Position } from "#shared/kit/bots/position.ts";
import { penaltiesOf, QUEEN, SCORING, sparing } from "./points.ts";

/** A seat is taken to be shooting the moon once it alone has points, and this many hearts are gone. */
const ALARM = 5;

function shooterOf(position: Position): number {
  if (lengthOf(read(position.live, HEARTS)) > 13 - ALARM) return NONE;
  let shooter = NONE;
  for (let seat = 0; seat < 4; seat++) {
    if (penaltiesOf(position, seat) === 0) continue;
    if (shooter !== NONE) return NONE;
    shooter = seat;
  }
  return shooter;
}

/** The lowest card that is worth no points. */
function leastUseful({ hands, due }: Position): number {
  let choice = NONE;
  for (let suit = 0; suit < 4; suit++) {
    const holding = read(hands, due * 4 + suit) & ~read(SCORING, suit);
    if (holding && (choice === NONE || lowestOf(holding) < (choice & 15)))
      choice = suit * 16 + lowestOf(holding);
  }
  return choice;
}

/** A card that takes a point from the shooter or keeps the means to, if there is one. */
function stopMoon(position: Position, shooter: number): number {
  const { hands, live, due, led, top, pot, holder } = position;
  const hearts = read(hands, due * 4 + HEARTS);
  if (led === NONE)
    return hearts > (read(live, HEARTS) & ~hearts) ? HEARTS * 16 + highestOf(hearts) : NONE;
  const holding = sparing(read(hands, due * 4 + led), led, QUEEN);
  if (holding === 0) return holder === shooter ? leastUseful(position) : NONE;
  const stops = pot > 0 && pot < 13 && led * 16 + highestOf(holding) > top;
  return led * 16 + (stops ? highestOf(holding) : lowestOf(holding));
}

/** A card that keeps the lead, for a seat that has the queen's points and so little more to lose. */
function shootMoon(position: Position): number {
  const { hands, live, due, led, top } = position;
  if (led !== NONE) {
    const holding = read(hands, due * 4 + led);
    if (holding === 0) return leastUseful(position);
    return highestOf(holding) > (top & 15) ? led * 16 + highestOf(holding) : NONE;
  }
  for (let suit = 0; suit < 4; suit++) {
    const holding = read(hands, due * 4 + suit);
    if (holding > (read(live, suit) & ~holding)) return suit * 16 + highestOf(holding);
  }
  return NONE;
}

/** `NONE` unless a moon is in the making and calls for some card. */
export function moonCard(position: Position): number {
  const shooter = shooterOf(position);
  if (shooter === NONE) return NONE;
  if (shooter !== position.due) return stopMoon(position, shooter);
  const { hands, live, due } = position;
  const hearts = read(hands, due * 4 + HEARTS);
  const stoppers = read(live, HEARTS) & ~hearts;
  return !holds(live, 0, QUEEN) && (hearts === 0 || hearts > stoppers) ? shootMoon(position) : NONE;
}
