import { suitOf } from "../../../../cards/cards.ts";
import { figure, signed } from "../../../../text/figures.ts";
import type { Names, Words } from "../../../words.ts";
import { bidOf, type Contract, canBeOutbid, tricksNeeded } from "../../auction.ts";
import type { Move, RefusalCode } from "../../moves.ts";
import { matchTotals } from "../../scoring.ts";
import type { ByTeam } from "../../seats.ts";
import { suitLed } from "../../tricks.ts";
import type { Ending, Event, View } from "../../types.ts";
import { describeTable } from "../table.ts";
import { cards } from "./cards.ts";
import { list } from "./phrases.ts";
import { terms } from "./terms.ts";

const { name: card } = cards;
const CALLS: Record<string, string> = {
  pass: "不叫",
  double: "加倍",
  redouble: "再加倍",
  detain: "扣押",
  flip: "亮出",
  ready: "准备好了",
};

const byTeam = (totals: ByTeam, say = figure): string =>
  totals.map((total, team) => `${terms.teams[team]} ${say(total)}`).join("，");
const contractBy = (contract: Contract, names: Names): string =>
  `${terms.contract(contract)}，${names[contract.declarer]}坐庄`;
const ending = ({ by, team }: Ending): string =>
  team === null
    ? "比赛打平。"
    : `${terms.teams[team]}以${{ slam: "大满贯", blowout: "大比分", lastBoard: "总分" }[by]}获胜。`;

function status(view: View, names: Names): string {
  const led = suitLed(view.played);
  const doing = { auction: "叫牌", play: "出牌", scored: "准备", over: "" }[view.phase];
  if (view.ending) return ending(view.ending);
  if (!view.due.some((seat) => seat === view.seat))
    return `等待${list(names.filter((_, seat) => view.due.includes(seat)))}${doing}。`;
  if (view.phase === "scored") return `第 ${view.board} 副结束。准备好下一副了吗？`;
  if (view.phase === "auction")
    return canBeOutbid(view.contract) ? "轮到你：叫牌或不叫。" : "轮到你：已没有更高的叫品。";
  if (!led) return "你首引：可以出任意一张。";
  return view.hand.some((each) => suitOf(each) === led)
    ? `轮到你：请跟${cards.suits[led]}。`
    : `你没有${cards.suits[led]}：可以出任意一张。`;
}

const table = describeTable({
  headings: {
    auction: "叫牌",
    detentions: "扣押",
    players: "玩家",
    last: "上一墩",
    open: "本墩",
    hand: "你的手牌",
  },
  card,
  board: ({ board, options }) => `第 ${board}/${options.boards} 副`,
  noBid: "无人叫牌。",
  highest: (bid, bidder) => `最高叫品：${terms.contract(bid)}，由${bidder}叫出。`,
  contract: (contract, names, tricks) =>
    `${contractBy(contract, names)}：${tricks}/${tricksNeeded(contract)} 墩。`,
  facts: ({ dealer, vulnerable, past }, names, standing) => [
    `发牌：${names[dealer]}。有局：${terms.vulnerable[vulnerable]}。`,
    standing,
    `总分：${byTeam(matchTotals(past))}。`,
  ],
  call(call) {
    const bid = bidOf(call);
    return bid ? terms.bid(bid) : `${CALLS[call]}`;
  },
  detained: (which, stake) =>
    which ? `${card(which)}（${terms.effect(which, stake)}）` : "一张暗扣的牌",
  player: (seat, tricks, score, noted) =>
    `${terms.seats[seat]}家，${tricks} 墩，${signed(score)}${noted.length > 0 ? `，来自${list(noted)}` : ""}`,
});

function move(made: Move): string {
  if (made.type === "bid") return `叫 ${terms.bid(made)}`;
  const verb =
    made.type === "detain" ? (made.faceUp ? "明扣" : "暗扣") : (CALLS[made.type] ?? "出");
  return verb + ("card" in made ? card(made.card) : "");
}

function event(happened: Event, names: Names): string | null {
  if (happened.type === "dealt") return `${names[happened.dealer]}发第 ${happened.board} 副。`;
  if (happened.type === "settled")
    return happened.contract
      ? `定约为 ${contractBy(happened.contract, names)}。`
      : "全不叫，本副按无将打。";
  if (happened.type === "scored")
    return `第 ${happened.board} 副：${byTeam(happened.totals, signed)}。`;
  if (happened.type === "ended") return ending(happened);
  const who = names[happened.seat];
  if (happened.type === "bid") return `${who}叫 ${terms.bid(happened)}。`;
  if (happened.type === "detained")
    return `${who}${happened.card ? `明扣${card(happened.card)}` : "暗扣了一张牌"}。`;
  if (happened.type === "flipped") return `${who}亮出${card(happened.card)}。`;
  if (happened.type === "played")
    return `${who}出${card(happened.card)}${happened.unmasked ? "，这张牌被扣押过" : ""}。`;
  if (happened.type === "won") return `${who}赢得第 ${happened.trick} 墩。`;
  return happened.type === "ready" ? null : `${who}${CALLS[happened.type]}。`;
}

const refusals: Record<RefusalCode, string> = {
  "broken-ark/still-bidding": "叫牌结束后才能出牌。请叫牌或不叫。",
  "broken-ark/auction-over": "叫牌已结束。请出牌。",
  "broken-ark/board-over": "这一副已经结束。",
  "broken-ark/bid-too-low": "叫品必须高过上一个：阶数更高，或花色更高。",
  "broken-ark/nothing-to-double": "只能对对方尚未被加倍的叫品加倍。",
  "broken-ark/nothing-to-redouble": "只能对己方被加倍的叫品再加倍。",
  "broken-ark/not-in-hand": "你手里没有这张牌。",
  "broken-ark/already-detained": "这张牌已经扣押了。",
  "broken-ark/nothing-to-flip": "只能亮出你暗扣的牌。",
  "broken-ark/follow-suit": "必须跟首引的花色。",
};

export const words: Words<View, Move, Event> = {
  status,
  table,
  move,
  group: (made) => (made.type === "bid" ? `${made.level} 阶` : ""),
  event,
  cost: (amount) => `约 ${Math.max(1, Math.round(amount / 10)) * 10} 分`,
  refusals,
};
