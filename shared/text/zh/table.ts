import type { Text } from "../index.ts";
import { list } from "./phrases.ts";

export const ui: Text["ui"] = {
  close: "关闭",
  loading: "加载中",
  copied: "已复制",
  copyFailed: "浏览器不允许复制。请选中文字后手动复制。",
  loadFailed: { title: "加载失败", help: "请检查网络，然后刷新页面。" },
  badName: (length) => `名字须为 1 到 ${length} 个字符。`,
};

export const players: Text["players"] = {
  botNames: ["齿轮", "像素", "链轮", "零件", "机关", "铆钉"],
  levels: { random: "随机", easy: "简单", normal: "普通", hard: "困难" },
  numbered: (name, number) => `${name}（${number}）`,
  adjectives: "勇敢 安静 聪明 快乐 温柔 幸运 灵巧 机智 敏捷 阳光 从容 潇洒".split(" "),
  animals: "狐狸 仙鹤 壁虎 野兔 白鹭 考拉 山猫 水獭 熊猫 海豹 驼鹿 松鼠".split(" "),
  madeUp: (adjective, animal) => `${adjective}的${animal}`,
};

export const table: Text["table"] = {
  loading: "正在布置牌桌…",
  home: "首页",
  menu: "菜单",
  watching: "观战中",
  formerPlayer: "已离开的玩家",
  yourTurnTitle: (game) => `轮到你了 · ${game}`,
  title: (game) => `${game} · Tableside`,
  secondsLeft: (seconds) => `还剩 ${seconds} 秒`,
  thinking: "思考中",
  moves: "过程",
  noMoves: "每一步都会列在这里。",
  rules: "玩法",
  mute: "静音",
  unmute: "打开声音",
  settings: "设置",
  keys: "键盘",
  asText: "文字版牌桌",
  showText: "显示文字版牌桌",
  hideText: "隐藏文字版牌桌",
  yourMoves: "你可以",
  keysHelp: "显示这些按键",
  handOver: {
    pass: (name) => `请把设备交给${name}`,
    why: "在对方准备好之前，牌不会显示。",
    accept: (name) => `我是${name}`,
  },
  ending: {
    youWin: "你赢了！",
    youShare: (others) => `你和${list(others)}共同获胜！`,
    wins: (name) => `${name}获胜`,
    share: (names) => `${list(names)}共同获胜`,
    allWin: "大家共同获胜",
    lost: "这次旅程失败了",
    abandoned: "游戏已中止",
    conceded: (names) => `${list(names)}认输了。`,
    show: "结果",
    aside: "查看牌桌",
    copy: "复制结果",
    copied: "结果已复制",
    rematch: "再来一局",
    agreed: (names) => `${list(names)}想再来一局。`,
    waiting: (names) => `等待${list(names)}同意。`,
  },
};
