import { describe, expect, test } from "vitest";
import { findGame, games } from "#shared/games/index.ts";
import { range } from "#shared/lists.ts";
import { seeded } from "#shared/random/random.ts";
import { parseRecord } from "#shared/records/parse.ts";
import { verifyRecord } from "#shared/records/verify.ts";
import { DeviceTable } from "#shared/table/device.ts";
import { TABLE_FORMAT } from "#shared/table/migrations.ts";
import { RECORD_FORMAT } from "#shared/table/record.ts";
import { digestOfView, digestsOf } from "#tests/fixtures/facts.ts";
import { formatsOf, readFixture, storedGames } from "#tests/fixtures/read.ts";
import { makePorts } from "#tests/table/rig.ts";
import { DEVICE_FORMAT } from "#web/device/migrations.ts";

const stored = storedGames();
const local = formatsOf("local-games").flatMap((n) => readFixture(`local-games-${n}.json.gz`));
const upTo = (last) => range(last).map((index) => index + 1);
const distinct = (numbers) => [...new Set(numbers)].sort((a, b) => a - b);

describe("a version cannot rise without its fixtures", () => {
  test("of a game's rules", () => {
    for (const [id, { rulesVersion }] of Object.entries(games)) {
      const versions = stored.flatMap(({ record }) =>
        record.game === id ? record.rulesVersion : [],
      );
      // A game that was never released has nothing to keep.
      if (local.some(({ game }) => game === id) || versions.length > 0 || rulesVersion > 1)
        expect(distinct(versions), id).toEqual(upTo(rulesVersion));
    }
  });

  test("of records", () => {
    expect(distinct(stored.map(({ record }) => record.format))).toEqual(upTo(RECORD_FORMAT));
  });

  test.each([
    ["data-folder", TABLE_FORMAT],
    ["local-games", TABLE_FORMAT],
    ["device", DEVICE_FORMAT],
  ])("of %s", (name, format) => {
    expect(formatsOf(name)).toEqual(upTo(format));
  });
});

test.each(stored)(
  "stored game %#, $record.game under rules $record.rulesVersion, verifies and shows the same after every move",
  ({ record: saved, digests }) => {
    const { record } = parseRecord(new TextEncoder().encode(JSON.stringify(saved)));
    expect(record).toMatchObject({ ...saved, format: RECORD_FORMAT });
    const game = findGame(record.game);
    const verdict = verifyRecord(record, game);
    expect(verdict.error).toBeUndefined();
    const before = digests.split(" ");
    const now = digestsOf(record, game, verdict.positions);
    expect(now).toHaveLength(before.length);
    const firstChange = now.findIndex((digest, moves) => digest !== before[moves]);
    expect(firstChange, "moves made before the game first differs").toBe(-1);
  },
);

test.each(["records-1.json", "records-1-0.2.0.json"].flatMap(readFixture))(
  "downloaded record %#, of $game, opens whole and verifies",
  (saved) => {
    const { record } = parseRecord(JSON.stringify(saved));
    expect(record).toMatchObject({ ...saved, format: RECORD_FORMAT });
    expect(verifyRecord(record, findGame(saved.game)).error).toBeUndefined();
  },
);

function openLocal({ contents, archive }) {
  const ports = makePorts();
  ports.time = contents.table.usedAt;
  const frames = [];
  const table = new DeviceTable(
    structuredClone(contents),
    { ...ports, send: (text) => frames.push(JSON.parse(text)) },
    structuredClone(archive),
  );
  let n = 0;
  const send = (frame) => {
    table.receive(JSON.stringify(frame));
    while (table.dueAt <= ports.time) table.advance();
    expect(frames.filter(({ type }) => type === "error")).toEqual([]);
  };
  send({ type: "hello", protocol: 1, key: "k".repeat(22), name: "Ann", client: "later" });
  return {
    table,
    order: (order) => send({ ...order, n: ++n }),
    state: () => frames.findLast(({ type }) => type === "state"),
  };
}

describe.each(local)("$id, saved on a device in format $contents.format,", (saved) => {
  const game = findGame(saved.game);
  const recorded = saved.contents.table.room.deal !== null;

  test("opens, whatever shape its state had", () => {
    const changed = structuredClone(saved);
    // A state may change shape only with the format, so one in today's is opened as it is.
    if (saved.contents.format < TABLE_FORMAT)
      changed.contents.table.match.state = { shape: "of another release" };
    const { phase, view } = openLocal(changed).state();
    expect([phase, view && digestOfView(saved.game, view)]).toEqual(
      // A finished game that left no record has nothing to be played again from.
      recorded || saved.phase === "playing" ? [saved.phase, saved.digest] : ["waiting", null],
    );
  });

  test("plays on to an end that verifies", () => {
    const { table, order, state } = openLocal(saved);
    if (saved.phase === "finished") order({ type: recorded ? "rematch" : "start" });
    expect(state().phase).toBe("playing");
    const random = seeded(1);
    while (state().phase === "playing")
      order({ type: "move", move: game.bots.easy(state().view, random) });
    const { format, games: filed } = table.archive;
    expect([table.contents.format, format]).toEqual([TABLE_FORMAT, TABLE_FORMAT]);
    expect(filed.map(({ record }) => verifyRecord(record, game).ok)).toEqual(
      Array(Number(recorded) + Number(saved.phase === "finished")).fill(true),
    );
  });
});

test.each(readFixture("local-tables-1.json"))(
  "a game of $contents.table.room.game that 0.1.1 left on a device shows the same, and goes on",
  (saved) => {
    const { game } = saved.contents.table.room;
    const { order, state } = openLocal(saved);
    const { view, moves } = state();
    expect(digestOfView(game, view)).toBe(digestOfView(game, saved.view));
    order({ type: "move", move: findGame(game).bots.easy(view, seeded(1)) });
    expect(state().moves).toBeGreaterThan(moves);
  },
);

test("a table of a newer release is not misread", () => {
  const contents = { ...local[0].contents, format: TABLE_FORMAT + 1 };
  expect(() => openLocal({ contents })).toThrow("newer release");
});
