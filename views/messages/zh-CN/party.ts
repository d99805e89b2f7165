import type { party as english } from "../en/party.ts";
import { type AliasWords, around } from "../helpers.ts";

// deno-fmt-ignore
const ADJECTIVES: AliasWords = [
  "勇敢", "淡定", "聪明", "温暖", "大胆", "热情", "温柔", "金色", "快乐", "开朗", "善良", "幸运",
  "欢喜", "威武", "灵巧", "自豪", "敏捷", "阳光", "飞快", "机智",
];
// deno-fmt-ignore
const ANIMALS: AliasWords = [
  "熊猫", "水獭", "老虎", "仙鹤", "狐狸", "考拉", "猫头鹰", "海豚", "狮子", "企鹅", "猎鹰", "小鹿",
  "鲸鱼", "斑马", "天鹅", "松鼠", "雪豹", "海豹", "知更鸟", "羊驼",
];

export const party: typeof english = {
  alias: ({ adjective, animal }) => `${ADJECTIVES[adjective]}的${ANIMALS[animal]}`,
  youAre: (name) => `你在这里叫“${name}”。`,
  options: {
    title: "更多选项",
    seats: (min, max, usual) => `${min}–${max}，超过 ${usual} 个就是派对。`,
    fewSeats: (min, max) => `这种玩法可坐 ${min}–${max} 人。`,
    names: { own: "自己起名", generated: "自动分配" },
    play: { on: "一起比赛", off: "只当主持" },
    plainBoard: "普通长方形",
    stage: (number, name) => `${number}. ${name}`,
  },
  lock: {
    lock: "锁定房间",
    unlock: "解锁房间",
    heading: "房间已锁定",
    advice: "房主暂时不让新人入座，你可以观战。",
  },
  switchNames: { generated: "自动分配名字", own: "显示自己起的名字" },
  removal: { title: "请人离座", done: (name) => around("已请", name, "离座。"), undo: "撤销" },
  away: "暂离",
  series: {
    round: (round, rounds) => `第 ${round} 局，共 ${rounds} 局`,
    points: (n) => `积分 ${n}`,
    shortPoints: (n) => `积分 ${n}`,
    won: "你是总冠军！",
    winner: (name) => around("", name, "是总冠军"),
  },
  phrases: {
    title: "说句话",
    list: ["大家好！", "加油！", "真厉害！", "就差一点！", "再来一局？", "谢谢！", "👏", "🎉"],
    said: (name) => `${name}：`,
    mute: "屏蔽快捷语",
    unmute: "显示快捷语",
  },
  here: (n) => `已到 ${n} 人`,
  hosting: "派对开好了",
  hostAdvice: "打开大屏幕，人到齐了就开始。",
  seated: "你已入座！",
  hostGone: "房主已离开，不会再有下一轮了。",
  guestAdvice: "等房主开始比赛。",
  place: (place, racers) => `你是第 ${place} 名，共 ${racers} 人。`,
  lateAdvice: "现在还能加入，用剩下的时间比。",
  enter: "加入比赛",
  end: "结束这一局",
  screen: {
    title: "大屏幕",
    scan: "扫码加入",
    orType: (site) => `或到 ${site} 输入房间号`,
    nobody: "谁第一个来？",
    getReady: "准备！",
  },
  results: {
    download: "成绩（CSV）",
    notYet: "这一局结束后才能下载成绩。",
    place: "名次",
    name: "名字",
    progress: { link: "对数", lines: "分数" },
    seconds: "消完用时（秒）",
    points: "积分",
    seriesPlace: "总名次",
    wins: "胜场",
  },
  help: {
    title: "主持一场派对",
    intro: "一个班级、一间办公室或直播间的观众，最多 100 人，各用自己的手机同时比赛。",
    steps: [
      "点“和朋友一起玩”开一个房间，在“更多选项”里把座位设为 8 个以上。在那里还可以选择只当主持、连比 3 局或 5 局，以及自动分配友好的名字。",
      "在投影仪上打开“大屏幕”。大家扫码加入，名字就会出现。",
      "人到齐后锁定房间。点 ✕ 可以请人离座，对方不能再回来；点“撤销”可以恢复。你不在比赛时，中途也能请人离座或自动分配名字。",
      "开始比赛。迟到或掉线的人仍能加入，用剩下的时间比。时间到、所有人都结束，或者你点了结束，这一局就结束。",
      "一局结束后，点“成绩（CSV）”下载文件，可以用表格软件打开。",
    ],
    series:
      "连比多局时，每领先一位对手得 1 积分，积分相同看最后一局。页面关闭一分钟的人显示为“暂离”，大家不必等他。",
  },
};
