/** Seeded shots, chained so that each starts where the last ended. It uses no trigonometry, which engines round differently. */
import { USUAL_FEEL } from "#shared/games/poker-pool/feel.ts";
import { roll } from "#shared/games/poker-pool/physics/solver.ts";
import { lengthOf } from "#shared/games/poker-pool/physics/table.ts";
import { rack } from "#shared/games/poker-pool/spots.ts";
import { fraction, seeded } from "#shared/random/random.ts";

export function* seededShots(count, feel = USUAL_FEEL, observer = () => undefined) {
  const random = seeded(7);
  let balls = rack(random);
  for (let shot = 0; shot < count; shot++) {
    if (!balls[0] || shot % 8 === 0) balls = rack(random);
    const [x, y] =
      shot % 8 === 0
        ? [1, (fraction(random) - 0.5) / 10]
        : [fraction(random) - 0.5, fraction(random) - 0.5];
    const scale = (0.05 + 0.95 * fraction(random)) / lengthOf(x, y);
    const result = roll(balls, [x * scale, y * scale], feel, observer());
    yield result;
    balls = result.balls;
  }
}

/** One number for where every ball ended. */
export function fingerprint(count) {
  let hash = 0;
  for (const { balls } of seededShots(count))
    for (const length of balls.flat())
      hash = (Math.imul(hash, 31) + Math.round((length ?? -1) * 10)) | 0;
  return hash;
}

/** What Node gives for 2,000 shots. It changes with the tuning. */
export const FINGERPRINT = 1188455405;
