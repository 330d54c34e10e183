import { figure } from "../../../../text/figures.ts";
import { cards } from "../../../../text/zh/cards.ts";
import { list } from "../../../../text/zh/phrases.ts";
import type { GolfText } from "../index.ts";

const total = (score: number): string => `总分 ${figure(score)}`;

export const panels: GolfText["panels"] = {
  actions: { discard: "弃牌", putBack: "放回", decline: "跳过", knock: "敲桌", ready: "准备好了" },
  keys: {
    draw: "从牌堆摸牌",
    take: "拿弃牌",
    position: "翻开或替换那张牌，从上排数起",
    discard: "弃掉或放回手中的牌",
    move: "在牌之间移动",
    press: "使用选中的牌",
    decline: "跳过可选的翻牌",
    knock: "敲桌（如果本桌允许）",
    ready: "准备打下一洞",
  },
  captions: { scoring: "正在计分…", dealing: "正在发牌…" },
  knock: {
    title: "要敲桌吗？",
    goOut: "你剩下的牌会原样翻开，其他人各有最后一回合。",
    finalTurn: "你剩下的牌会原样翻开，你的最后一回合随之结束。",
    penalty: "如果有人分数比你低，你要多加 10 分。",
    cancel: "继续玩",
  },
  progress: {
    hole: (hole, of) => `第 ${hole}/${of} 洞`,
    finalTurns: (left) => `还剩 ${left} 个最后回合`,
    knocked: (name) => `${name}敲桌了！`,
    wentOut: (name) => `${name}收官了！`,
    lastCall: "其他人各有最后一回合",
  },
  rules: { title: "本桌规则", none: "无：本桌使用基本规则。", inEffect: "刚刚生效" },
  standings: { title: "排名", place: "名次", player: "玩家", total: "总分", holesWon: "赢洞数" },
  sheet: {
    title: (hole) => `第 ${hole} 洞得分`,
    hole: "洞",
    total,
    finisher: "收官",
    winner: "赢下本洞",
    ready: "已准备",
    scorecard: "记分卡",
  },
  result: {
    salute: (names) => `向${list(names)}致敬：总分最低，赢洞也最多。`,
    heading: (played) => `Tableside 高尔夫，${played} 洞`,
    line: (place, name, score, won) => `${place}. ${name}：${figure(score)}（赢 ${won} 洞）`,
  },
};

export const scene: GolfText["scene"] = {
  total,
  dealer: "庄",
  captions: { stock: (size) => `牌堆 ${size}`, discards: (size) => `弃牌 ${size}`, held: "手中" },
  tips: {
    worth: (card, value) => `${cards.name(card)}：计 ${figure(value)}`,
    paired: (score) => `已成对，这一列计 ${figure(score)}`,
    swap: (score) => `换到这里后，明牌合计 ${figure(score)}`,
  },
  labels: {
    stock: (size) => `牌堆，${size} 张`,
    discards: (top, size) =>
      top ? `弃牌堆，${size} 张，最上面是${cards.name(top)}` : "弃牌堆，空",
    held: (card) => `手中：${cards.name(card)}`,
    own: (place, card) => `你的第 ${place} 张：${card ? cards.name(card) : "扣着"}`,
    other: (name, place, card) => `${name}的第 ${place} 张：${cards.name(card)}`,
  },
  watching: "你正在观战。",
  notYours: (name) => `这是${name}的牌。`,
  placeIt: "点你的一张牌，把这张换进去。",
};
