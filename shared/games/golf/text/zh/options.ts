import type { GolfText } from "../index.ts";

export const characters: GolfText["characters"] = {
  birdie: { name: "小鸟", style: "见到对子就忍不住的新手。" },
  divot: { name: "草皮", style: "什么都想挥一杆，常常打空。" },
  mulligan: { name: "重来", style: "总想再从牌堆里摸一张。" },
  bunker: { name: "沙坑", style: "按兵不动，专等很小的牌。" },
  dash: { name: "飞毛腿", style: "你还在布局，他已经抢着收官。" },
  fairway: { name: "球道", style: "只顾自己牌面的好手。" },
  albatross: { name: "信天翁", style: "为了极低分放长线的高手。" },
  marshal: { name: "巡场", style: "绝不把你要的牌送给你的高手。" },
};

export const options: GolfText["options"] = {
  groups: { game: "对局", turns: "回合", values: "牌的分值", bonuses: "奖励与惩罚" },
  presets: {
    classic: { name: "经典", help: "基本规则，打九洞。" },
    quick: { name: "快速", help: "三洞，几分钟就打完。" },
    clubhouse: { name: "会所", help: "有王牌和四条，敲桌风险自负。" },
    wild: { name: "狂野", help: "低分牌多，奖励大，什么都可能发生。" },
  },
  holes: {
    count: (holes) => `${holes} 洞`,
    help: "每发一次牌是一洞。",
    fewer: "少一洞",
    more: "多一洞",
  },
  decks: { label: "几副牌", help: "四人及以上请用两副。", count: (decks) => `${decks} 副牌` },
  backs: {
    label: "牌背",
    help: "每副牌一种颜色。",
    deck: (deck) => `第 ${deck} 副`,
    colours: { red: "红", blue: "蓝", green: "绿", gold: "金", purple: "紫", teal: "青" },
  },
  initialFlips: {
    label: "开局翻牌",
    help: "第一回合之前每人翻开几张。",
    rules: {
      0: { name: "盲开", help: "每洞开始时六张牌全部扣着。" },
      1: { name: "开局翻一张", help: "每人开局只翻一张，而不是两张。" },
    },
  },
  flipMode: {
    label: "弃牌后翻牌",
    choices: { never: "从不", always: "总是", endgame: "临近结束" },
    modes: {
      never: { name: "不翻牌", help: "弃掉摸到的牌，回合即结束。" },
      always: { name: "弃牌并翻牌", help: "弃掉摸到的牌后，必须翻开自己的一张牌。" },
      endgame: { name: "残局翻牌", help: "一旦有人扣着的牌不超过一张，弃牌后就可以翻一张。" },
    },
  },
  jokers: {
    label: "王牌",
    choices: { none: "无", standard: "标准", luckySwing: "幸运", eagleEye: "鹰眼" },
    modes: {
      none: { name: "无王牌", help: "牌里没有王牌。" },
      standard: { name: "王牌", help: "每副两张王牌，各计 −2。" },
      luckySwing: { name: "幸运一杆", help: "整局只有一张王牌，计 −5。" },
      eagleEye: { name: "鹰眼", help: "每副两张王牌，各计 +2，成对则计 −4。" },
    },
  },
  switches: {
    flipAsAction: { name: "翻牌算一回合", help: "可以不摸牌，改为翻开自己的一张牌。" },
    knockEarly: { name: "敲桌", help: "只剩一两张扣着时，可以全部翻开并收官。" },
    superKings: { name: "超级 K", help: "K 计 −2，而不是 0。" },
    tenPenny: { name: "一分的 10", help: "10 计 1，而不是 10。" },
    oneEyedJacks: { name: "独眼 J", help: "红心 J 和黑桃 J 计 0。" },
    negativePairsKeepValue: { name: "负分对", help: "一对负分牌计 −4，不再抵消。" },
    wolfpack: { name: "狼群", help: "两对 J 得 −20。" },
    fourOfAKind: { name: "四条", help: "同点数的两对得 −20。" },
    blackjack: { name: "二十一点", help: "一洞恰好 21 分则计 0。" },
    knockPenalty: { name: "收官惩罚", help: "你收官而有人分数更低，+10。" },
    knockBonus: { name: "收官奖励", help: "收官得 −5。" },
    underdogBonus: { name: "最低分奖励", help: "一洞的最低分再得 −3。" },
    tiedShame: { name: "同分惩罚", help: "与别人同分，+5。" },
  },
  pairMarks: { label: "对子标记", help: "把成对的两张牌连起来，并显示这一列的分数。" },
};
