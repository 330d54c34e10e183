import {
  always,
  atLeast,
  boon,
  coins,
  draw,
  edge,
  energy,
  first,
  gain,
  heal,
  hone,
  light,
  lob,
  on,
  onCard,
  type Rarity,
  type Rule,
  sweep,
  vigour,
  ward,
  withNo,
} from "./effects.ts";

export interface Relic {
  rarity: Rarity;
  rule: Rule;
}

const relicOf =
  (rarity: Rarity) =>
  (rule: Rule): Relic => ({ rarity, rule });
const plain = relicOf("common");
const fine = relicOf("uncommon");
const precious = relicOf("rare");

export const RELICS = {
  fireSteel: plain(on("beacon", energy(4))),
  wolfTooth: plain(always("bonus", 1, "beast")),
  thickGloves: plain(always("gloves")),
  waterskin: plain(on("act", heal(3))),
  brassLantern: plain(on("found", light(3))),
  oakHeart: plain(on("found", vigour(3))),
  tinWhistle: plain(onCard(3, lob(1))),
  luckyPenny: plain(first(on("clear", coins(1)))),
  paddedCoat: plain(atLeast(3, "energy", on("dusk", ward(1)))),
  moneyBelt: plain(on("found", coins(12))),
  emberJar: plain(on("beacon", heal(5))),
  pilgrimBadge: plain(on("take", heal(2))),
  trophyCord: fine(first(on("clear", edge(1)))),
  haresFoot: fine(first(on("letGo", draw(1)))),
  oldCompass: fine(on("act", boon)),
  copperCoil: fine(withNo("crowd", on("dusk", energy(1)))),
  signalHorn: fine(on("beacon", edge(4))),
  smithsHammer: fine(on("found", hone(3))),
  sandglass: fine(onCard(5, draw(1))),
  thornRing: fine(first(on("hurt", energy(1)))),
  bloodstone: fine(atLeast(4, "wounds", on("dawn", edge(2)))),
  owlFeather: fine(atLeast(10, "dark", on("dawn", energy(1)))),
  ironWedge: precious(always("bonus", 1, "barrier")),
  deepPockets: precious(always("hand")),
  honingStrap: precious(on("dawn", edge(1))),
  blackKettle: precious(withNo("crowd", on("dusk", heal(1)))),
};

/** Found only by a seat that has unlocked them. */
export const LOCKED_RELICS = {
  windChime: plain(atLeast(1, "crowd", on("dusk", ward(1)))),
  tollPass: plain(first(on("letGo", coins(2)))),
  mendingKit: plain(on("scrap", heal(2))),
  beeswax: fine(first(on("heal", energy(1)))),
  starChart: fine(on("act", light(2))),
  loadedDie: fine(on("found", boon, boon, gain("blister"))),
  horseshoe: fine(atLeast(1, "crowd", on("dawn", energy(1), edge(1)))),
  ploughshare: precious(always("carry")),
  handbell: precious(onCard(4, sweep(1))),
  redChalk: precious(onCard(2, edge(1))),
};
