import { type Card, rankLabel, suitOf } from "../../../../cards/cards.ts";
import { at } from "../../../../lists.ts";
import { percent } from "../../../../text/figures.ts";
import { cards } from "../../../../text/zh/cards.ts";
import type { Names, Words } from "../../../words.ts";
import { feelOf } from "../../feel.ts";
import { classOf } from "../../hands.ts";
import { choicesOf, type Move, type RefusalCode } from "../../moves.ts";
import { LENGTH, lengthOf, WIDTH } from "../../physics/table.ts";
import { prizeOf, rankOfBall } from "../../pots.ts";
import type { Ending, Event, View } from "../../types.ts";
import type { PoolText } from "../index.ts";

const CLASSES = {
  highCard: "高牌",
  pair: "一对",
  twoPair: "两对",
  trips: "三条",
  straight: "顺子",
  flush: "同花",
  fullHouse: "葫芦",
  quads: "四条",
  straightFlush: "同花顺",
  royalFlush: "皇家同花顺",
};
const PLACES = ["左上", "上中", "右上", "右下", "下中", "左下"];

const hand = (held: readonly Card[]): string => (held.length > 0 ? CLASSES[classOf(held)] : "无牌");

export const terms: PoolText["terms"] = {
  hand,
  briefHand: (held) => hand(held).slice(0, 3),
  ball(ball) {
    const rank = rankOfBall(ball);
    if (rank) return `${rankLabel(rank)} 号球`;
    return ball === 0 ? "母球" : `万能球 ${ball - 13}`;
  },
  pocket: (pocket) => `${pocket + 1} 号袋`,
  pocketKinds: { ...cards.suits, open: "未指定", wild: "万能" },
};

const ending = ({ winner, by }: Ending, names: Names): string =>
  `${names[winner]}${by === "misses" ? "因对手失误" : "摊牌"}获胜。`;

function status(view: View, names: Names): string {
  const { phase, shooter } = view;
  if (view.ending) return ending(view.ending, names);
  if (view.seat !== shooter)
    return `等待${names[shooter]}${phase === "break" ? "开球" : phase === "shot" ? "击球" : "选择"}。`;
  if (phase !== "shot")
    return {
      break: "你开球：用力击散球堆。",
      illegalBreak: "开球犯规：接着打，或重新摆球。",
      suit: "给袋口指定花色。",
      wild: "任选一张牌。",
      discard: "弃掉一张牌。",
      over: "",
    }[phase];
  if (view.turn === "scoring") return "继续击球，或结束回合。";
  return at(view.misses, shooter) + 1 === feelOf(view).missLimit
    ? "轮到你。再失误一次就输了！"
    : `轮到你击球${choicesOf(view).length > 0 ? "，也可以停牌" : ""}。`;
}

function move(made: Move, view: View): string {
  if (made.type === "suit") return `指定为${cards.suits[made.suit]}`;
  if ("card" in made) return (made.type === "wild" ? "选择" : "弃掉") + cards.name(made.card);
  if (made.type !== "shoot")
    return {
      endTurn: "结束回合",
      stand: "停牌",
      accept: "就这样接着打",
      rerack: "重新摆球开球",
      tune: "调整球桌",
    }[made.type];
  const { call, vector } = made;
  const power = `力度 ${percent(lengthOf(...vector))}`;
  if (!call) return view.phase === "break" ? "开球" : `击球，${power}`;
  const kind = terms.pocketKinds[at(view.pockets, call.pocket)];
  return `把 ${terms.ball(call.ball)}打进 ${terms.pocket(call.pocket)}（${kind}），${power}${prizeOf(view, call) ? "" : "，不得牌"}`;
}

function event(happened: Event, names: Names): string | null {
  if (happened.type === "racing") return "四种花色已分配完，其余袋口变为万能袋。";
  if (happened.type === "ended") return ending(happened, names);
  if (happened.type === "shot" || happened.type === "tuned") return null;
  if (happened.type === "wasted")
    return `${terms.ball(happened.ball)}落入 ${terms.pocket(happened.pocket)}，不得牌。`;
  const who = names[happened.seat];
  if (happened.type === "broke")
    return (
      who +
      { potted: "开球进袋，继续击球。", dry: "开球没有进球。", illegal: "开球犯规。" }[
        happened.result
      ]
    );
  if (happened.type === "mapped")
    return `${who}把 ${terms.pocket(happened.pocket)}指定为${cards.suits[happened.suit]}。`;
  if (happened.type === "missed") return `${who}失误：${happened.misses}/${happened.limit}。`;
  if ("card" in happened)
    return `${who}${happened.type === "registered" ? "得到" : "弃掉"}${cards.name(happened.card)}。`;
  return (
    who +
    {
      racked: "重新摆球。",
      accepted: "接着打。",
      scratched: "把母球打进了袋。",
      passed: "的回合结束。",
      stood: "停牌。",
      tuned: "",
    }[happened.type]
  );
}

const refusals: Record<RefusalCode, string> = {
  "poker-pool/not-now": "现在不能这样做。",
  "poker-pool/bad-power": "击球力度须在 2% 到 100% 之间。",
  "poker-pool/not-in-hand": "只有自由球才能移动母球。",
  "poker-pool/bad-spot": "母球须放在台面的空位上，开球时还须在线后。",
  "poker-pool/over-pocket": "母球不能放在袋口上。",
  "poker-pool/suit-taken": "别的袋口已经是这个花色了。",
  "poker-pool/card-held": "你已经有这张牌了。",
  "poker-pool/card-not-held": "你手里没有这张牌。",
  "poker-pool/must-shoot": "得牌之后才能结束回合。",
  "poker-pool/cannot-stand": "只有回合开始且有五张牌时才能停牌。",
};

export const words: Words<View, Move, Event> = {
  status,
  table: ({ racing, hands, misses, stand, pockets, balls, feel }, names) => [
    {
      heading: racing ? "抢牌阶段" : "分配花色",
      lines: hands.map((held, seat) => {
        const stood = stand?.seat === seat ? `，已停牌，还剩 ${stand.turnsLeft} 回合` : "";
        return `${names[seat]}：${[hand(held), ...held.map(cards.name)].join("，")}，失误 ${misses[seat]}/${feelOf({ feel }).missLimit}${stood}`;
      }),
    },
    {
      heading: "袋口",
      lines: pockets.map(
        (kind, pocket) => `${terms.pocket(pocket)}，${PLACES[pocket]}：${terms.pocketKinds[kind]}`,
      ),
    },
    {
      heading: "各球位置（距左边、距上边）",
      lines: balls.flatMap((point, ball) =>
        point
          ? `${terms.ball(ball)}：${percent(point[0] / LENGTH)}，${percent(point[1] / WIDTH)}`
          : [],
      ),
    },
  ],
  move,
  group: (made) =>
    made.type === "shoot"
      ? "击球，由易到难"
      : made.type === "wild"
        ? cards.suits[suitOf(made.card)]
        : "",
  event,
  cost: (amount) => (amount > 0.5 ? "很大的机会" : amount > 0.2 ? "不小的机会" : "一点机会"),
  refusals,
};
