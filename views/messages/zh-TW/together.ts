import type { together as english } from "../en/together.ts";
import { around } from "../helpers.ts";

export const together: typeof english = {
  title: "同心協力",
  note: "2–4 人合作，不計時",
  preview: {
    subject: (host) => host ? around("", host, "邀你一起消完一盤") : "一起消完一盤吧",
    description: "大家共玩一個盤面，不計時。可以同時上線，也可以每天消個幾對。免安裝、免註冊。",
  },
  heading: {
    open: "大家共玩一個盤面",
    underWay: "這一盤進行中",
    cleared: "你們合力消光了！",
    clearedByOthers: "他們合力消光了！",
    ended: "這一盤已經收起來了",
  },
  advice: {
    start: "想開始就開始。其他人可以晚點加入，改天再來也行。",
    join: "坐下來幫忙吧，不計時。",
    full: "座位都滿了。",
    locked: "房主已經鎖上房間。",
    removed: "房主已將你移出。",
  },
  join: "一起玩",
  start: "開始這一盤",
  next: "下一盤",
  menu: "邀請與更多",
  size: "盤面",
  end: "收起這一盤",
  confirmEnd: "確定，大家都結束",
  names: { generated: "由系統分配暱稱", own: "使用自己取的暱稱" },
  away: "暫離",
  pairs: (n) => `${n} 對`,
  pointedAt: "夥伴選取的牌",
  took: (name) => around("", name, "消了一對"),
  begun: "新的一盤準備好了",
  meanwhile: (shares) =>
    `在你上一步之後，${shares.map(([name, n]) => around("", name, `消了 ${n} 對`)).join("，")}。`,
  ownShare: (n) => `你消了 ${n} 對`,
  help: [
    "主選單「更多」裡的「同心協力」會開一個房間，讓二到四個人合力消完一盤連連看。把連結傳出去就好。入座的人都能開始，其他人可以中途加入。",
    "不計時。可以同時上線，也可以每天消個幾對：從主選單的「繼續玩」回到盤面，就會告訴你其他人消了多少。盤面從最後一步起保留 90 天。",
    "每個人有自己的顏色，也看得到別人選取的牌，可以用來指牌給夥伴看。被夥伴搶先消掉也沒有損失。提示和洗牌隨你用，你的提示只有自己看得到。",
    "每個人的語言、牌面和簡易模式都各自獨立。結算時會列出每個人消了幾對。",
  ],
};
