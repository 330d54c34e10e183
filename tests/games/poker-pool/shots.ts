/** Seeded shots, chained so that each starts where the last ended. It uses no trigonometry, which engines round differently. */
import { FIRST_FEEL } from "#shared/games/poker-pool/feel.ts";
import { roll } from "#shared/games/poker-pool/physics/solver.ts";
import { limitSpin } from "#shared/games/poker-pool/physics/spin.ts";
import { LENGTH, lengthOf, WIDTH } from "#shared/games/poker-pool/physics/table.ts";
import { mayPlace, rack } from "#shared/games/poker-pool/spots.ts";
import { fraction, pick, seeded } from "#shared/random/random.ts";

function* plainShots(count) {
  const feel = FIRST_FEEL;
  const random = seeded(7);
  let balls = rack(random, feel);
  for (let shot = 0; shot < count; shot++) {
    if (!balls[0] || shot % 8 === 0) balls = rack(random, feel);
    const [x, y] =
      shot % 8 === 0
        ? [1, (fraction(random) - 0.5) / 10]
        : [fraction(random) - 0.5, fraction(random) - 0.5];
    const scale = (0.05 + 0.95 * fraction(random)) / lengthOf(x, y);
    const result = roll(balls, { vector: [x * scale, y * scale] }, feel);
    yield result;
    balls = result.balls;
  }
}

/** A legal place for the cue ball. Half are hard by a rail or a pocket, and some beside a ball. */
function placing(balls, feel, random) {
  const about = (centre, reach) => centre + (2 * fraction(random) - 1) * reach;
  for (;;) {
    const [x, y] = pick(balls.filter(Boolean), random) ?? [0, 0];
    const point = pick(
      [
        [about(LENGTH / 2, LENGTH / 2), about(WIDTH / 2, WIDTH / 2)],
        [about(x, feel.ballSize + 5), about(y, feel.ballSize + 5)],
        [
          about(LENGTH / 2, LENGTH / 2),
          pick([feel.ballSize / 2, WIDTH - feel.ballSize / 2], random),
        ],
        [about(pick([0, LENGTH / 2, LENGTH], random), 250), about(pick([0, WIDTH], random), 250)],
      ],
      random,
    );
    if (mayPlace(point, { balls, feel, inHand: "anywhere" })) return point;
  }
}

/** Every other shot is from ball in hand. Most have all the spin that there is, and some none. */
export function* spunShots(count, feel, seed = 7, observer = (_stroke) => undefined) {
  const random = seeded(seed);
  const signed = () => 2 * fraction(random) - 1;
  let balls = [];
  for (let shot = 0; shot < count; shot++) {
    const breaks = shot % 8 === 0;
    if (breaks) balls = rack(random, feel);
    if (!balls[0] || shot % 2 === 1) balls = balls.with(0, placing(balls, feel, random));
    const [x, y] = breaks ? [1, signed() / 20] : [signed(), signed()];
    const scale = Math.min(1, 0.02 + 1.1 * fraction(random)) / lengthOf(x, y);
    const amount = pick([0, 1, 100, 100], random);
    const spin = limitSpin([signed() * amount, signed() * amount]);
    const stroke = { vector: [x * scale, y * scale], spin };
    const result = roll(balls, stroke, feel, observer(stroke));
    yield result;
    balls = result.balls;
  }
}

/** One number for where every ball ended. */
function hashOf(shots) {
  let hash = 0;
  for (const { balls } of shots)
    for (const length of balls.flat())
      hash = (Math.imul(hash, 31) + Math.round((length ?? -1) * 10)) | 0;
  return hash;
}

export const fingerprint = (count) =>
  `${hashOf(plainShots(count))} ${hashOf(spunShots(count, FIRST_FEEL))}`;

/** What Node gives for 2,000 shots without spin, as 0.1.1 did, and for 2,000 with it. */
export const FINGERPRINT = "1188455405 -1068168584";
