import { describe, expect, test } from "vitest";
import { range } from "#shared/lists.ts";
import { arrange } from "#web/games/last-light/music/arrangement.ts";
import { MODES, SCORES } from "#web/games/last-light/music/scores.ts";

test("no two worlds share a theme", () => {
  expect(new Set(Object.values(SCORES).map(({ theme }) => theme)).size).toBe(12);
});

test("Wolf Road opens on D, F and A over a chord of D minor", () => {
  const pitches = (voice) =>
    arrange(SCORES.wolfRoad, 0, 0).notes.flatMap((note) =>
      note.voice === voice ? note.pitch : [],
    );
  expect(pitches("flute")).toEqual([62, 65, 69]);
  expect(pitches("strings")).toEqual([50, 53, 57]);
});

describe.each(Object.entries(SCORES))("the music of %s", (_, score) => {
  test("is eight bars of one length, each with a chord", () => {
    const bars = score.theme.split(" ");
    expect(bars.map((bar) => bar.length)).toEqual(Array(8).fill(bars[0].length));
    expect(score.theme).toMatch(/^[\d.\- ]+$/);
    expect(score.harmony).toMatch(/^[1-7]{8}$/);
  });

  test("keeps to its mode when at ease", () => {
    const notes = range(24).flatMap((bar) => arrange(score, bar, 0).notes);
    const steps = new Set(notes.map(({ pitch }) => (pitch - score.root + 120) % 12));
    expect(MODES[score.mode]).toEqual(expect.arrayContaining([...steps]));
  });

  test("is quicker and busier in danger", () => {
    const [calm, uneasy, dire] = [0, 0.6, 1].map((danger) => arrange(score, 0, danger));
    expect(uneasy.seconds).toBeLessThan(calm.seconds);
    expect(dire.seconds).toBeLessThan(uneasy.seconds);
    expect(uneasy.notes.length).toBeGreaterThan(calm.notes.length);
    expect(dire.notes.length).toBeGreaterThan(uneasy.notes.length);
  });
});
