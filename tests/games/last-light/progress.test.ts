import * as v from "valibot";
import { expect, test } from "vitest";
import game from "#shared/games/last-light/index.ts";
import {
  buy,
  earnedBy,
  mergeProgress,
  NO_PROGRESS,
  nextRun,
  owns,
  Progress,
  recordIn,
  sparksOf,
  withRun,
} from "#shared/games/last-light/progress.ts";
import { position } from "./positions.ts";

const ended = (ending, more = {}) =>
  game.view(position({ ending, health: 5, light: 3, ...more }), 0);
const lost = ended("health");
const won = ended("won", { act: 3 });

test("the very first run, lost in its first act, pays for an unlock, and counts once", () => {
  const progress = withRun(withRun(NO_PROGRESS, "a", lost), "a", lost);
  expect(earnedBy(progress, "a")).toEqual({ sparks: 3, feats: ["runs:1"], difficulty: null });
  const spent = buy(buy(progress, "throwingStick"), "mothMill");
  expect([owns(spent, "throwingStick"), owns(spent, "mothMill"), sparksOf(spent)]).toEqual([
    true,
    false,
    0,
  ]);
});

test("a conceded run earns nothing", () => {
  expect(sparksOf(withRun(NO_PROGRESS, "a", ended(null)))).toBe(0);
});

test("a win opens the next difficulty, and leads on to a world that is not yet won", () => {
  const progress = withRun(NO_PROGRESS, "a", won);
  expect(recordIn(progress, "wolfRoad")).toEqual({ played: 1, won: 1, open: 1 });
  expect(nextRun(progress, won)).toEqual({ world: "wolfRoad", difficulty: 1 });
  expect(nextRun(buy(progress, "mothMill"), won)).toEqual({ world: "mothMill" });
});

test("a short run's win pays for a world once, opens no difficulty, and leads on to a full run", () => {
  const options = { world: "wolfRoad", short: true };
  const [brief, failed] = [won, lost].map((view) => ({ ...view, act: 1, options }));
  const progress = withRun(NO_PROGRESS, "a", brief);
  expect(earnedBy(progress, "a")).toEqual({
    sparks: 5,
    feats: ["runs:1", "short:1"],
    difficulty: null,
  });
  expect(earnedBy(withRun(progress, "b", brief), "b").sparks).toBe(1);
  expect(recordIn(progress, "wolfRoad")).toEqual({ played: 0, won: 0, open: 0 });
  expect([brief, failed].map((view) => nextRun(progress, view))).toEqual([
    { world: "wolfRoad" },
    options,
  ]);
});

test("two devices merge in either order to what one would have had", () => {
  const common = withRun(NO_PROGRESS, "a", won);
  const phone = buy(withRun(common, "b", lost), "mothMill");
  const laptop = buy(withRun(common, "c", won), "hunter");
  const facts = (progress) => [sparksOf(progress), progress.bought, recordIn(progress, "wolfRoad")];
  const one = facts(buy(withRun(phone, "c", won), "hunter"));
  expect(facts(mergeProgress(phone, laptop))).toEqual(one);
  expect(facts(mergeProgress(mergeProgress(laptop, phone), laptop))).toEqual(one);
});

test("progress of 0.1.1 keeps its sparks, its record and all that it had opened", () => {
  const runs = [{ id: "a", world: "wolfRoad", won: false, score: 4, sparks: 2 }];
  const progress = v.parse(Progress, {
    sparks: 15,
    worlds: { wolfRoad: { played: 7, won: 0 } },
    runs,
  });
  // Seven runs also complete the feat of finishing one.
  expect([sparksOf(progress), recordIn(progress, "wolfRoad").played]).toEqual([17, 7]);
  expect(["rimeFerry", "earlyStart", "thickCoat"].map((id) => owns(progress, id))).toEqual([
    true,
    true,
    false,
  ]);
  expect(v.parse(Progress, progress)).toEqual(progress);
});
