import { list } from "../../../../text/zh/phrases.ts";
import type { Names, Passage, Words } from "../../../words.ts";
import { sizeOf } from "../../counts.ts";
import type { Move, RefusalCode } from "../../moves.ts";
import type { Event, View } from "../../types.ts";
import { describeCard, describeHazard, describePlay, placed } from "../describe.ts";
import { terms } from "./terms.ts";

function status({ ending, seat, players, turn }: View, names: Names): string {
  const own = players[seat ?? -1];
  if (ending) return terms.endings[ending];
  if (!own || own.ended) return `等待${list(names.filter((_, other) => !players[other]?.ended))}。`;
  return turn === 0
    ? "请选择天赋。"
    : own.offers.length > 0
      ? "收下恩赐，或者不要。"
      : "出牌、放过险阻，或结束回合。";
}

const table = (view: View, names: Names): Passage[] => [
  {
    heading: `${terms.worlds[view.options.world].name}，第 ${view.act} 幕`,
    lines: [
      `生命 ${view.health}/${view.maxHealth}，光 ${view.light}，本幕还剩 ${sizeOf(view.deck)} 个险阻`,
    ],
  },
  {
    heading: "险阻",
    lines: view.row.map(
      (hazard, index) => `${index + 1}：${describeHazard(hazard, view, names, terms)}`,
    ),
  },
  ...view.players.map(
    ({ energy, guards, freezes, steals, drawPile, discards, hand, ended }, seat) => ({
      heading: `${seat === view.seat ? "你的手牌" : names[seat]}${ended ? "（已结束）" : ""}`,
      lines: [
        `能量 ${energy}，守护 ${guards}，即将冻结 ${freezes}，即将失窃 ${steals}，抽牌堆 ${sizeOf(drawPile)}，弃牌堆 ${sizeOf(discards)}`,
        ...hand.map((card, index) => `${index + 1}：${describeCard(card, terms)}`),
      ],
    }),
  ),
];

function move(made: Move, view: View, names: Names): string {
  if (made.type === "endTurn") return "结束回合";
  if (made.type === "letGo") return `放过${placed(made.hazard, view, terms)}`;
  if (made.type === "answer")
    return made.kind ? `收下${describeCard({ kind: made.kind }, terms)}` : "不要";
  if (made.type === "perk") return made.perk ? `带上${terms.perks[made.perk].name}` : "不带天赋";
  const { card, targets, side, effects } = describePlay(made, view, names, terms);
  return `${targets.length > 0 ? `对${list(targets)}` : ""}${side ? `为${side}` : ""}打出${card}：${effects}`;
}

const DEEDS = {
  played: "打出",
  scrapped: "销毁",
  thawed: "解冻",
  froze: "被冻住了",
  stolen: "被偷走了",
  gained: "获得",
  cleared: "清除",
  letGo: "放过",
  repelled: "击退",
  answered: "收下",
};

function event(happened: Event, names: Names): string | null {
  if (happened.type === "turn") return `第 ${happened.turn} 回合开始。`;
  if (happened.type === "act") return `第 ${happened.act} 幕开始。`;
  if (happened.type === "over") return terms.endings[happened.ending];
  if (happened.type === "perk")
    return happened.perk && `${names[happened.seat]}带上了${terms.perks[happened.perk].name}。`;
  if (happened.type === "ended") return `${names[happened.seat]}结束了回合。`;
  if (!("kind" in happened))
    return `${happened.type === "hurt" ? "失去" : "恢复"} ${happened.amount} 点生命。`;
  const what = happened.kind && terms.name(happened.kind);
  if (happened.type === "struck") return `${what}增加 ${happened.amount} 点进度。`;
  if (!("seat" in happened))
    return happened.type === "left" ? `${what}离开了。` : `出现 ${happened.count} 个${what}。`;
  return `${names[happened.seat]}${what ? DEEDS[happened.type] + what : "没有要恩赐"}。`;
}

const refusals: Record<RefusalCode, string> = {
  "last-light/perk-first": "请先选择天赋，或不带天赋。",
  "last-light/no-perk-now": "天赋只能在第一回合之前选择，每日挑战不能带。",
  "last-light/answer-first": "请先收下或拒绝恩赐。",
  "last-light/not-offered": "这次没有这个恩赐。",
  "last-light/no-such-card": "你手里没有这张牌。",
  "last-light/frozen": "这张牌冻住了。每回合化掉 1 层霜。",
  "last-light/no-energy": "能量不够。每回合获得 1 点，用不完的会留着。",
  "last-light/bad-targets": "这张牌不能以它们为目标，或目标已经不在了。",
  "last-light/hazard-gone": "这个险阻已经不在了。",
  "last-light/not-yours": "只有险阻所面向的玩家才能放过它。",
  "last-light/never-let-go": "这个险阻不能放过。请选一张牌打击它。",
};

export const words: Words<View, Move, Event> = {
  status,
  table,
  move,
  event,
  cost: (amount) => (amount > 90 ? "整次旅程，或获胜的机会" : `约 ${Math.ceil(amount)} 点生命`),
  refusals,
};
