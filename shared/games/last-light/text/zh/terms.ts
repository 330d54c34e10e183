import type { Amount, Effect } from "../../content/effects.ts";
import type { Kind } from "../../content/index.ts";
import type { LightText } from "../index.ts";

const NAMES: Readonly<Record<string, string>> = {
  pry: "撬棍",
  cudgel: "木棒",
  pressOn: "赶路",
  shove: "推开",
  poultice: "药膏",
  takeStock: "清点",
  lastMatch: "最后的火柴",
  longStride: "大步流星",
  debt: "欠债",
  beacon: "灯塔",
  lostSatchel: "遗落的包",
  fallenPine: "倒下的松树",
  farHowl: "远处狼嚎",
  leanWolf: "瘦狼",
  briar: "荆棘",
  oldBoar: "老野猪",
  ashSpear: "白蜡矛",
  billhook: "钩镰",
  nightCamp: "夜营",
  torchRing: "火把阵",
  moth: "飞蛾",
  mealChest: "粮箱",
  splitSack: "破麻袋",
  cocoons: "虫茧",
  wingstorm: "蛾群风暴",
  silkQueen: "丝之女王",
  lureLamp: "诱虫灯",
  flourBlast: "粉尘爆炸",
  broom: "扫帚",
  gauzeVeil: "纱罩",
  icedLocker: "冰封的柜子",
  sleet: "冻雨",
  seizedHatch: "卡住的舱门",
  icicles: "冰锥",
  deepChill: "严寒",
  floeBear: "浮冰熊",
  brazier: "火盆",
  iceMaul: "冰锤",
  oilskin: "油布衣",
  hotBroth: "热汤",
  pawnStall: "当铺",
  tout: "掮客",
  cutpurse: "扒手",
  tollChain: "收费铁链",
  bailiff: "讨债人",
  magpieKing: "喜鹊王",
  badCredit: "赖账",
  strongbox: "保险箱",
  barter: "以物易物",
  brassScales: "铜秤",
} satisfies Record<Kind, string>;

const VERBS = {
  strike: "打击",
  sweep: "横扫",
  repel: "击退",
  scrap: "销毁",
  thaw: "解冻",
  draw: "抽牌",
  deal: "发出险阻",
  energy: "能量 +",
  guard: "守护",
  heal: "治疗",
  hurt: "受伤",
  freeze: "冻结",
  steal: "失窃",
};
const COUNTS = { tiny: "微小", frozen: "冻牌", debts: "欠债" };
const keywords = { beast: "野兽", barrier: "障碍", tiny: "微小", spiked: "带刺" };

const name = (kind: string): string => NAMES[kind] ?? kind;

const amount = ({ base, count, per }: Amount): string =>
  [base || "", count ? COUNTS[count] + (per ? `/${per}` : "") : ""].filter(Boolean).join("+");

function effect(each: Effect): string {
  if ("kind" in each)
    return each.does === "gain"
      ? `获得${name(each.kind)}`
      : `+${amount(each.amount)}${name(each.kind)}`;
  if (!("amount" in each)) return each.does === "boon" ? "恩赐" : "离开";
  return (
    VERBS[each.does] +
    amount(each.amount) +
    ("bonus" in each && each.bonus ? ` (${keywords[each.bonus.keyword]}+${each.bonus.extra})` : "")
  );
}

export const terms: LightText["terms"] = {
  name,
  worlds: {
    wolfRoad: { name: "狼道", line: "野兽专治半途而废。" },
    mothMill: { name: "飞蛾磨坊", line: "蛾群既是威胁，也是你最强武器的来源。" },
    rimeFerry: { name: "霜冻渡船", line: "寒冷会冻住手牌，冻住的牌也能反击。" },
    magpieMarket: { name: "喜鹊集市", line: "小偷让牌组变薄，债主让牌组变堵。" },
  },
  perks: {
    earlyStart: { name: "早早动身", line: "第一回合多 2 点能量。" },
    thickCoat: { name: "厚外套", line: "生命和上限各加 2。" },
    forager: { name: "拾荒者", line: "第一回合先得一次恩赐。" },
  },
  keywords,
  effects: (effects) => effects.map(effect).join("，"),
  triggers: { cleared: "清除", letGo: "放过", stays: "滞留" },
  free: "无代价",
  never: "不可",
  or: "或",
  once: "一次性",
  noEffect: "无效果",
  cost: (cost) => `费用 ${cost}`,
  needs: (need) => `需要 ${need}`,
  need: (progress, need) => `进度 ${progress}/${need}`,
  frozen: (frost) => `还要冻 ${frost} 回合`,
  faces: (player) => `面向${player}`,
  endings: {
    won: "灯塔亮了。你闯过来了。",
    health: "你的生命耗尽了。",
    light: "最后的光熄灭了。",
    overrun: "你无牌可出，被淹没了。",
  },
};
