import type { home as english } from "../en/home.ts";

export const home: typeof english = {
  custom: "自訂",
  places: "其他頁面",
  more: { title: "更多", note: "每日謎題、其他模式、你的遊戲", me: "遊戲紀錄與最佳成績" },
  tiles: (tiles) => `${tiles} 張牌`,
  casual: {
    about: "不計時，提示、洗牌、復原都隨你用。請選擇盤面大小。",
    sizes: { small: "小", medium: "中", large: "大" },
  },
  notes: {
    basic: "限時 5 分鐘",
    casual: "不計時",
    levels: "共 25 關",
    shisen: "麻將牌",
    endgame: "想好再連",
    standard: "標準",
    small: "節奏更快",
    ninetyEight: "經典版",
    daily: "天天換新",
  },
  daily: { finished: (done, all) => `今天完成 ${done} / ${all} 題`, done: "已完成" },
  run: { continue: "繼續闖關", another: "重新闖關", here: "（你闖到這裡）" },
  shisen: {
    about: "用麻將牌玩連連看，比誰消得快。用了提示、洗牌或復原就不列入排名。",
    tiles: "消除後的牌",
    shifts: { down: "滑動", none: "不動" },
    ranked: "標準大小、牌會滑動的玩法有排行榜",
  },
};
