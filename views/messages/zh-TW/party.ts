import type { party as english } from "../en/party.ts";
import { type AliasWords, around } from "../helpers.ts";

// deno-fmt-ignore
const ADJECTIVES: AliasWords = [
  "勇敢", "冷靜", "聰明", "悠哉", "大膽", "熱血", "溫柔", "金色", "快樂", "開朗", "善良", "幸運",
  "歡樂", "強壯", "靈巧", "神氣", "敏捷", "陽光", "飛快", "機智",
];
// deno-fmt-ignore
const ANIMALS: AliasWords = [
  "貓熊", "水獺", "老虎", "白鶴", "狐狸", "無尾熊", "貓頭鷹", "海豚", "獅子", "企鵝", "獵鷹", "小鹿",
  "鯨魚", "斑馬", "天鵝", "松鼠", "花豹", "海豹", "知更鳥", "羊駝",
];

export const party: typeof english = {
  alias: ({ adjective, animal }) => `${ADJECTIVES[adjective]}的${ANIMALS[animal]}`,
  youAre: (name) => `你在這裡叫「${name}」。`,
  options: {
    title: "更多選項",
    seats: (min, max, usual) => `${min}–${max} 人，超過 ${usual} 人就是派對。`,
    fewSeats: (min, max) => `這種玩法可以坐 ${min}–${max} 人。`,
    names: { own: "自己取", generated: "系統分配" },
    play: { on: "一起下場", off: "只當主持人" },
    plainBoard: "一般長方形",
    stage: (number, name) => `${number}. ${name}`,
  },
  lock: {
    lock: "鎖上房間",
    unlock: "解鎖房間",
    heading: "房間已上鎖",
    advice: "房主目前不開放加入，你可以觀戰。",
  },
  switchNames: { generated: "由系統分配暱稱", own: "顯示自己取的暱稱" },
  removal: { title: "移出玩家", done: (name) => around("已將", name, "移出。"), undo: "復原" },
  away: "暫離",
  series: {
    round: (round, rounds) => `第 ${round} / ${rounds} 回合`,
    points: (n) => `系列賽 ${n} 點`,
    shortPoints: (n) => `${n} 點`,
    won: "你是系列賽冠軍！",
    winner: (name) => around("", name, "是系列賽冠軍"),
  },
  phrases: {
    title: "說句話",
    list: ["哈囉！", "祝好運！", "太強了！", "差一點點！", "再來一場？", "謝謝！", "👏", "🎉"],
    said: (name) => `${name}：`,
    mute: "隱藏快速訊息",
    unmute: "顯示快速訊息",
  },
  here: (n) => `${n} 人已到場`,
  hosting: "派對開好了",
  hostAdvice: "打開大螢幕，人到齊就可以開始。",
  seated: "你加入了！",
  hostGone: "房主已經離開，不會再有下一回合了。",
  guestAdvice: "請等房主開始對戰。",
  place: (place, racers) => `你是第 ${place} 名，共 ${racers} 人。`,
  lateAdvice: "現在還能加入，用剩下的時間比。",
  enter: "加入對戰",
  end: "結束這回合",
  screen: {
    title: "大螢幕",
    scan: "掃描 QR 碼加入",
    orType: (site) => `或到 ${site} 輸入房號`,
    nobody: "誰要搶頭香？",
    getReady: "預備！",
  },
  results: {
    download: "成績（CSV）",
    notYet: "這回合結束後才能下載成績。",
    place: "名次",
    name: "暱稱",
    progress: { link: "對數", lines: "分數" },
    seconds: "完成秒數",
    points: "系列賽點數",
    seriesPlace: "系列賽名次",
    wins: "勝場",
  },
  help: {
    title: "舉辦派對",
    intro: "全班同學、整間辦公室或現場觀眾，最多 100 人可以各拿自己的手機同時對戰。",
    steps: [
      "用「和朋友玩」開一個房間，在「更多選項」把座位數設成 9 以上。那裡還可以選擇只當主持人、比 3 或 5 回合的系列賽，或由系統分配可愛的暱稱。",
      "用投影機打開「大螢幕」。大家掃描 QR 碼，暱稱就會出現在上面。",
      "人到齊後鎖上房間。按 ✕ 可以把人移出，對方就不能再加入；按「復原」可以讓對方回來。你沒下場的時候，回合進行中也能移出玩家或分配暱稱。",
      "開始對戰。晚到或斷線的人還是能加入，用剩下的時間比。時間到、所有人都玩完，或你按下結束，這回合就結束。",
      "回合結束後，按「成績（CSV）」就能下載檔案，用試算表開啟。",
    ],
    series:
      "系列賽中，每贏過一位對手得 1 點，同點數時看最後一回合。頁面關閉滿一分鐘的人會顯示為「暫離」，大家不用等。",
  },
};
