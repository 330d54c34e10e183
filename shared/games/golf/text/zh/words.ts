import { at } from "../../../../lists.ts";
import { figure, signed } from "../../../../text/figures.ts";
import { cards } from "../../../../text/zh/cards.ts";
import { list } from "../../../../text/zh/phrases.ts";
import type { Seat } from "../../../game.ts";
import type { Names, Passage, Words } from "../../../words.ts";
import { type Cell, isFaceUp } from "../../grid.ts";
import { flipsOwed, isDue, legalMoves, type Move, type RefusalCode } from "../../moves.ts";
import { withDefaults } from "../../options.ts";
import { topOf } from "../../rules.ts";
import { gridScore, lowest } from "../../scoring.ts";
import type { Event, View } from "../../types.ts";
import { options } from "./options.ts";

const PLACES = ["左上", "中上", "右上", "左下", "中下", "右下"];
const { name: card } = cards;

const cell = (face: Cell): string => (isFaceUp(face) ? card(face) : "扣着");
const who = (seats: readonly Seat[], names: Names): string =>
  list(seats.map((seat) => at(names, seat)));
const result = (winners: Seat[], scores: readonly number[], prize: string, names: Names): string =>
  `${who(winners, names)}以 ${figure(at(scores, at(winners, 0)))} 分赢下${prize}。`;

function prompt(view: View, seat: Seat): string {
  if (view.phase === "scored") return `第 ${view.hole} 洞结束。准备好下一洞了吗？`;
  if (view.phase === "opening")
    return `请翻开 ${flipsOwed(at(view.grids, seat), view.options)} 张你的牌。`;
  if (view.phase === "flipping")
    return `请翻开一张牌${view.options.flipMode === "always" ? "" : "，或跳过"}。`;
  if (view.held)
    return `换入${card(view.held.card)}，或${view.held.from === "stock" ? "弃掉" : "放回"}。`;
  const knock = legalMoves(view).some(({ type }) => type === "knock") ? ["敲桌"] : [];
  const choices = [
    "摸牌",
    `拿${card(topOf(view.discards))}`,
    ...(view.options.flipAsAction ? ["翻牌"] : []),
    ...knock,
  ];
  return `${view.turnsLeft ? "你的最后一回合" : "轮到你"}：${list(choices, "或")}。`;
}

function status(view: View, names: Names): string {
  if (view.phase === "over") return result(lowest(view.totals), view.totals, "本局", names);
  if (view.seat !== null && isDue(view, view.seat)) return prompt(view, view.seat);
  const due = who(
    [...view.grids.keys()].filter((seat) => isDue(view, seat)),
    names,
  );
  if (view.active === null) return `等待${due}。`;
  return view.held
    ? `${due}拿着${card(view.held.card)}。`
    : `轮到${due}${view.turnsLeft ? "的最后一回合" : ""}。`;
}

function table(view: View, names: Names): Passage[] {
  const { held, active, discards, finisher, turnsLeft } = view;
  const piles = [
    `${names[view.dealer]}发牌。`,
    `牌堆：${view.stock} 张。`,
    `弃牌堆：${discards.length} 张。${discards.slice(-3).reverse().map(card).join("、")}`,
    held &&
      active !== null &&
      `${names[active]}拿着来自${held.from === "stock" ? "牌堆" : "弃牌堆"}的${card(held.card)}。`,
    finisher !== undefined && `${names[finisher]}已收官。`,
    turnsLeft && `还剩 ${turnsLeft} 个最后回合。`,
  ];
  const players = view.grids.map((grid, seat) => {
    const scored = view.scoring?.[seat];
    const steps = scored?.steps
      .map(({ rule, change }) => `；${options.switches[rule].name} ${signed(change)}`)
      .join("");
    return {
      heading: `${names[seat]}${seat === view.seat ? "（你）" : ""}`,
      lines: [
        grid.map((face, position) => `${PLACES[position]}：${cell(face)}`).join("，"),
        scored
          ? `得 ${figure(scored.score)} 分：各列 ${list(scored.columns.map(figure))}${steps}。`
          : `明牌 ${figure(gridScore(grid, view.options))} 分。`,
        `总分 ${figure(at(view.totals, seat))}，赢了 ${view.holesWon[seat]} 洞。`,
      ],
    };
  });
  return [
    {
      heading: `第 ${view.hole}/${withDefaults(view.options).holes} 洞`,
      lines: piles.filter((line) => typeof line === "string"),
    },
    ...players,
  ];
}

function move(made: Move, view: View): string {
  if (made.type === "take") return `拿${card(topOf(view.discards))}`;
  if (made.type === "flip") return `翻开${PLACES[made.position]}`;
  if (made.type === "swap")
    return `换掉${PLACES[made.position]}（${cell(at(at(view.grids, view.seat ?? 0), made.position))}）`;
  return {
    draw: "从牌堆摸牌",
    discard: "弃牌",
    putBack: "放回",
    decline: "跳过翻牌",
    knock: "敲桌",
    ready: "准备好了",
  }[made.type];
}

function event(happened: Event, names: Names): string | null {
  if (happened.type === "dealt") return `${names[happened.dealer]}发了第 ${happened.hole} 洞的牌。`;
  if (happened.type === "scored")
    return result(happened.winners, happened.scores, `第 ${happened.hole} 洞`, names);
  if (happened.type === "ended") return result(happened.winners, happened.totals, "本局", names);
  if (happened.type === "reshuffled") return "弃牌洗成了新的牌堆。";
  const name = names[happened.seat];
  if (happened.type === "flipped")
    return `${name}翻开${PLACES[happened.position]}的${card(happened.card)}。`;
  if (happened.type === "swapped")
    return `${name}把${card(happened.card)}换到${PLACES[happened.position]}，弃掉${card(happened.replaced)}。`;
  if (happened.type === "paired")
    return `${name}的${"左中右"[happened.column]}列成对，计 ${figure(happened.score)}。`;
  if (happened.type === "revealed")
    return `${name}翻开${list(happened.cards.map((each) => card(each.card)))}。`;
  if (happened.type === "ready") return null;
  const deeds = {
    drew: "摸到",
    took: "从弃牌堆拿走",
    putBack: "放回",
    discarded: "弃掉",
    declined: "选择不翻牌",
    knocked: "敲桌",
    wentOut: "收官，其他人各有最后一回合",
  };
  return `${name}${deeds[happened.type]}${"card" in happened ? card(happened.card) : ""}。`;
}

const refusals: Record<RefusalCode, string> = {
  "golf/not-due": "还没轮到你。",
  "golf/flip-first": "请先翻开开局的牌。",
  "golf/draw-first": "请先摸牌或拿弃牌。",
  "golf/must-swap": "从弃牌堆拿的牌必须换入或放回。",
  "golf/swap-or-discard": "请换入或弃掉摸到的牌。",
  "golf/must-flip": "弃牌后必须翻开自己的一张牌。",
  "golf/flip-or-decline": "请翻开一张牌，或跳过。",
  "golf/already-face-up": "这张牌已经翻开了。",
  "golf/no-flip-action": "本桌的回合要从牌堆或弃牌堆开始。",
  "golf/no-knocking": "本桌不允许敲桌。",
  "golf/too-early-to-knock": "只剩一两张扣着时才能敲桌。",
  "golf/hole-over": "本洞已结束。请准备下一洞。",
};

export const words: Words<View, Move, Event> = {
  status,
  table,
  move,
  event,
  cost: (strokes) => `约 ${Math.round(strokes * 10) / 10} 杆`,
  refusals,
};
