import { list } from "../../../../text/zh/phrases.ts";
import type { LightText } from "../index.ts";
import { terms } from "./terms.ts";

const named = (kinds: string[]): string =>
  kinds.length > 2 ? ` ${kinds.length} 个险阻` : list(kinds.map(terms.name));

export const panels: LightText["panels"] = {
  progress: (world, act) => `${world} · 第 ${act} 幕`,
  preview(seen) {
    const opening = `${seen.early ? "如果其他人不再行动，" : ""}${seen.sure ? "" : "如果牌运不好，"}`;
    if (seen.ending) return opening + (seen.ending === "won" ? "这样就赢了！" : "这样会输掉！");
    const { health, light, progress, cleared, repelled } = seen;
    const outcomes = [
      cleared.length > 0 ? `清除${named(cleared)}` : progress && `增加 ${progress} 点进度`,
      repelled.length > 0 && `击退${named(repelled)}`,
      health && `${health < 0 ? "失去" : "恢复"} ${Math.abs(health)} 点生命`,
      light < 0 && `消耗 ${-light} 点光`,
      seen.hazards && `招来 ${seen.hazards} 个险阻`,
      seen.frozen && `冻住 ${seen.frozen} 张牌`,
      seen.stolen && `被偷 ${seen.stolen} 张牌`,
      seen.freezes && `增加 ${seen.freezes} 次即将冻结`,
      seen.steals && `增加 ${seen.steals} 次即将失窃`,
      seen.debts && `增加 ${seen.debts} 张欠债`,
    ].filter(Boolean);
    return opening + (outcomes.length > 0 ? `这会${outcomes.join("，")}。` : "这样没有损失。");
  },
  stats: {
    health: "生命",
    light: "光",
    energy: "能量",
    guards: "守护",
    freezes: "即将冻结",
    steals: "即将失窃",
    deck: "本幕剩余险阻",
    drawPile: "抽牌堆",
    discards: "弃牌堆",
  },
  rows: {
    world: "险阻",
    hand: "你的手牌",
    handOf: (player) => `${player}的手牌`,
    range: (first, last, count) => `${first}-${last} / 共 ${count}`,
    back: (row) => `${row}：向前翻`,
    on: (row) => `${row}：向后翻`,
    targets: (count) => `${count} 个目标`,
    empty: { world: "前路畅通。", hand: "没有手牌。" },
  },
  aim: {
    strike: "选择要打击的险阻。",
    repel: "选择要击退的险阻。",
    scrap: "选择要销毁的牌。",
    thaw: "选择要解冻的牌。",
    sweep: "选一个险阻。面向同一位玩家的都会被击中。",
    noTarget: "没有可以打击的目标。",
    wasted: "现在这样打不会有任何效果。",
    notTarget: "这张牌不能以它为目标。",
    ended: "你已经结束了本回合。",
  },
  teaching: {
    card: "趁险阻还没伤到你，把它们清除。先选一张手牌。",
    progress: "要在一个回合内填满圆环：回合结束时进度会清零。",
    letGo: "清不掉？选中它，付出代价放过它。或者结束回合。",
    goal: "每回合消耗 1 点光。闯过三幕，再清除灯塔。",
  },
  actions: { endTurn: "结束回合", letGo: "放过", play: "打出", cancel: "取消", choose: "选择" },
  confirm: { yes: "确定", unused: "你还有一张牌能清除险阻。" },
  whose: (player, question) => `${player}：${question}`,
  option: (card) => `${card}：选择一项`,
  offer: { title: "恩赐", help: "它会立刻加入手牌，并留在本次旅程的牌组里。", decline: "不要" },
  perk: { title: "带上一项天赋", none: "不带天赋" },
  team: { title: "队友", ended: "已结束", acting: "行动中" },
  piles: { title: "牌堆", empty: "空" },
  guide: {
    title: "这个世界",
    hazards: "险阻",
    boons: "恩赐",
    beacon: (need) => `灯塔需要在一个回合内达到 ${need} 点。`,
    legend: "“清除”是填满圆环的收获。“放过”是绕开它的代价。回合结束时它还在，就触发“滞留”。",
  },
  picker: {
    label: "世界",
    locked: (sparks) => `${sparks} 点火花解锁`,
    record: (won, played) => (played > 0 ? `${played} 战 ${won} 胜` : "还没玩过"),
    sparks: (sparks) => `你有 ${sparks} 点火花。每进入一幕得 1 点，获胜再得 3 点。`,
  },
  summary: {
    turns: "回合",
    act: "幕",
    score: "得分",
    earned: (sparks, total) => `火花 +${sparks}，共 ${total} 点。`,
    unlocked: (what) => `已解锁：${what}！`,
    result: (world, won, score, daily) =>
      `最后的光${daily ? ` ${daily}` : ""}，${world}：${won ? "胜利" : "失败"}，${score} 分`,
  },
  daily: {
    title: "每日挑战",
    help: "今天所有人拿到的牌都一样。只有第一次尝试计分。",
    start: "开始",
    resume: "继续",
    again: "再玩一次（不计分）",
    copy: "复制结果",
    unscored: "这不是当天计分的那次尝试。",
  },
  settings: {
    confirm: {
      label: "行动前确认",
      help: "有风险是指会输掉旅程，或结束回合要付出代价。",
      names: { always: "总是", risky: "有风险时", never: "从不" },
    },
    music: "音乐",
  },
  keys: {
    card: "选择手牌窗口中的一张",
    move: "在牌之间移动，也能移出窗口边缘",
    press: "选择这张牌或目标",
    world: "翻页查看险阻。按住 Shift 一次一张",
    hand: "翻页查看手牌。按住 Shift 一次一张",
    play: "以已选的目标打出",
    letGo: "放过选中的险阻",
    endTurn: "结束回合",
    cancel: "取消",
  },
};
