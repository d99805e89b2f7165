import type { home as english } from "../en/home.ts";

export const home: typeof english = {
  custom: "自定义",
  places: "其他页面",
  more: { title: "更多", note: "每日挑战、其他玩法、我的对局", me: "记录与成绩" },
  tiles: (tiles) => `${tiles} 张牌`,
  casual: {
    about: "不限时间，提示、重排和撤销随便用。选一个棋盘吧。",
    sizes: { small: "小棋盘", medium: "中棋盘", large: "大棋盘" },
  },
  notes: {
    basic: "限时五分钟",
    casual: "不限时",
    levels: "连闯 25 关",
    shisen: "麻将连连看",
    endgame: "三思而后行",
    standard: "标准玩法",
    small: "节奏更快",
    ninetyEight: "经典怀旧",
    daily: "每天都有新题",
  },
  daily: {
    finished: (done, all) => `今日已完成 ${done} / ${all}`,
    done: "已完成",
  },
  run: {
    continue: "继续闯关",
    another: "重新闯关",
    here: "（正闯到这一关）",
  },
  shisen: {
    about: "用麻将牌玩连连看，比比谁更快。用过提示、重排或撤销，就不计排名。",
    tiles: "消除之后",
    shifts: { down: "牌滑动", none: "牌不动" },
    ranked: "查看排行榜（标准大小，牌滑动）",
  },
};
