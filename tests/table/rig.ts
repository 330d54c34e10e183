/** A table in memory with a clock that tests turn, and clients that keep what they are sent. */
import * as v from "valibot";
import { findGame } from "#shared/games/index.ts";
import { seeded } from "#shared/random/random.ts";
import { refuse } from "#shared/result.ts";
import { makeTable, parseOptions } from "#shared/table/create.ts";
import { TABLE_FORMAT } from "#shared/table/migrations.ts";
import { TableRunner } from "#shared/table/runner.ts";
import { MemoryStore } from "#shared/table/store.ts";
import { hashSecret } from "#shared/table/table.ts";

/** Seats take turns to add 1 or 2 to their score, for three rounds. The highest score wins. */
const race = {
  title: "Race",
  rulesVersion: 1,
  seating: { min: 2, max: 4, usual: 3 },
  bestScore: "high",
  privateHands: false,
  options: v.object({}),
  move: v.object({ add: v.picklist([1, 2, 3]) }),
  setup: (_options, seats) => ({ moves: 0, scores: Array(seats).fill(0) }),
  waitingOn: ({ moves, scores }) => (moves < scores.length * 3 ? [moves % scores.length] : []),
  turn: ({ moves, scores }, seat) => Math.floor((moves - seat) / scores.length) + 1,
  play: ({ moves, scores }, seat, { add }) =>
    add === 3
      ? refuse("race/too-far")
      : {
          ok: true,
          state: { moves: moves + 1, scores: scores.with(seat, scores[seat] + add) },
          events: [{ seat, add }],
        },
  reversible: () => true,
  scores: ({ scores }) => scores,
  outcome: ({ moves, scores }) =>
    moves < scores.length * 3
      ? null
      : { scores, winners: [...scores.keys()].filter((s) => scores[s] === Math.max(...scores)) },
  view: ({ scores }, seat) => ({ seat, scores }),
  legalMoves: () => [{ add: 1 }, { add: 2 }],
  bots: Object.fromEntries(
    ["random", "easy", "normal", "hard"].map((bot) => [bot, () => ({ add: 2 })]),
  ),
};

const TOYS = {
  race,
  pairs: {
    ...race,
    seating: { min: 4, max: 4, usual: 4, names: ["North", "East", "South", "West"] },
    sides: () => [
      [0, 2],
      [1, 3],
    ],
  },
  together: { ...race, sides: (seats) => [[...Array(seats).keys()]] },
  dice: { ...race, play: (...args) => ({ roll: args[3].below(6), ...race.play(...args) }) },
  sandbox: { ...race, tampers: ({ add }) => add === 2 },
  buggy: {
    ...race,
    bots: {
      ...race.bots,
      hard: () => {
        throw new Error("expected");
      },
    },
  },
  endless: { ...race, waitingOn: ({ moves }) => [moves % 2], outcome: () => null },
};

export const keyOf = (name) => `${name}-`.padEnd(24, "k");

export function makePorts(seed = 1) {
  const random = seeded(seed);
  const ports = {
    time: 1_000_000,
    now: () => ports.time,
    findGame: (id) => (Object.hasOwn(TOYS, id) ? TOYS[id] : findGame(id)),
    makeSecret: () => Array.from({ length: 64 }, () => random.below(16).toString(16)).join(""),
    random: seeded(seed + 1),
    faults: [],
    report(fault) {
      if (fault.message !== "expected") throw fault;
      ports.faults.push(fault);
    },
  };
  return ports;
}

/** These methods of `target`, each of which does its work and then throws while it is `broken`. */
const breakable = (target, names, broken, prefix = "") =>
  Object.fromEntries(
    names.map((name) => [
      name,
      (...args) => {
        const value = target[name](...args);
        if (broken.has(prefix + name)) throw new Error("expected");
        return value;
      },
    ]),
  );

/** Makes each game fail in the methods that `broken` names, and in its bots for `bots.LEVEL`. */
export function makeFragile(ports, broken) {
  const find = ports.findGame;
  const made = new Map();
  ports.findGame = (id) => {
    const game = find(id);
    if (game && !made.has(id)) {
      const methods = Object.keys(game).filter((name) => typeof game[name] === "function");
      const bots = breakable(game.bots, Object.keys(game.bots), broken, "bots.");
      made.set(id, { ...game, ...breakable(game, methods, broken), bots });
    }
    return made.get(id);
  };
}

export const STORE_METHODS = [
  "save",
  "moves",
  "retract",
  "clearMoves",
  "filedMoves",
  "standings",
  "file",
  "seasons",
  "startSeason",
  "revise",
];

/** The host is whoever joins as "ann". A name in `rig.broken`, such as `store.save`, throws. */
export function makeRig(game = "race", { options = {}, seed = 1, ...plan } = {}) {
  const ports = makePorts(seed);
  const soundGame = ports.findGame;
  const broken = new Set();
  const rules = ports.findGame(game);
  const table = makeTable(
    {
      id: "table",
      game,
      options: parseOptions(rules, options).options,
      host: hashSecret(keyOf("ann")),
      ...plan,
    },
    rules,
    ports.makeSecret(),
    ports.time,
  );
  const store = new MemoryStore({ format: TABLE_FORMAT, table, moves: [] });
  let writes = 0;
  makeFragile(ports, broken);
  const fragile = breakable(store, STORE_METHODS, broken, "store.");
  const runnerPorts = {
    ...ports,
    store: {
      ...fragile,
      save: (...args) => runnerPorts.store.transaction(() => fragile.save(...args)),
      transaction(write) {
        const before = writes;
        try {
          store.transaction(write);
          writes = before + 1;
        } catch (fault) {
          writes = before;
          throw fault;
        }
      },
    },
  };
  let runner = new TableRunner(table, runnerPorts);
  const peers = new Set();
  let tabs = 0;

  const catchUp = () => {
    while (runner.dueAt <= ports.time) runner.advance();
  };

  function join(who, { name = who, client = `tab${tabs++}`, address } = {}) {
    const texts = [];
    const frames = [];
    const peer = {
      sender: null,
      address,
      close(code) {
        tab.closed = code;
      },
      send(text) {
        texts.push(text);
        frames.push(JSON.parse(text));
      },
    };
    const last = (type) => frames.findLast((frame) => frame.type === type);
    const tab = {
      n: 0,
      texts,
      frames,
      last,
      get state() {
        return last("state");
      },
      get table() {
        return last("table");
      },
      raw(data) {
        const seen = frames.length;
        runner.receive(peer, data);
        catchUp();
        return frames.slice(seen);
      },
      /** Gives "ok" or the refusal's code. */
      send(type, fields = {}) {
        const n = fields.n ?? ++tab.n;
        const answers = tab.raw(JSON.stringify({ type, n, ...fields }));
        const answer = answers.find((frame) => frame.ack === n || frame.n === n);
        return answer.code ?? "ok";
      },
      close() {
        peers.delete(peer);
        runner.detach(peer);
        catchUp();
      },
    };
    peers.add(peer);
    tab.raw(JSON.stringify({ type: "hello", protocol: 1, key: keyOf(who), name, client }));
    return tab;
  }

  return {
    rules,
    findGame: soundGame,
    faults: ports.faults,
    broken,
    get runner() {
      return runner;
    },
    /** How many transactions have been kept. */
    get writes() {
      return writes;
    },
    /** Forgets all that is not stored, as a table that sleeps does. */
    sleep() {
      runner = new TableRunner(JSON.parse(JSON.stringify(store.contents.table)), runnerPorts);
      for (const peer of peers) runner.attach(peer);
      catchUp();
    },
    store,
    join,
    /** Seats these people in order. */
    seat: (...people) =>
      people.map((who) => {
        const tab = join(who);
        tab.send("sit");
        return tab;
      }),
    wait(seconds) {
      ports.time += seconds * 1000;
      catchUp();
    },
  };
}

/** A game under way between these people, then these bots. */
export function playing(people, { game = "race", bots = [], ...plan } = {}) {
  const rig = makeRig(game, plan);
  const tabs = rig.seat(...people);
  for (const bot of bots) tabs[0].send("addBot", { bot });
  tabs[0].send("start");
  return { rig, tabs };
}

/** Plays on with the game's `random` bot choosing for each of these tabs. */
export function playOut(rig, tabs, random = seeded(7)) {
  while (tabs[0].state.phase === "playing") {
    const tab = tabs.find(({ state }) => state.waitingOn.includes(state.seat));
    const move = rig.rules.bots.random(tab.state.view, random);
    const answer = tab.send("move", { move, turn: tab.state.turn });
    if (answer !== "ok") throw new Error(answer);
  }
}
