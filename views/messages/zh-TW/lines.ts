import type { lines as english } from "../en/lines.ts";
import { pieces } from "../helpers.ts";
import { shapes } from "./shapes.ts";

export const lines: typeof english = {
  name: "五子連珠",
  about: "五顆同色連成一線",
  instruction: "先點球，再點空格。五顆同色連線就消除。",
  ofSize: (size) => `五子連珠 ${size}×${size}`,
  modes: {
    "98": "五子連珠 98",
    "daily": "每日五子連珠",
    "race": "五子連珠對戰",
    "race-98": "五子連珠 98 對戰",
    "sprint": "五子連珠限時賽",
    "sprint-98": "五子連珠 98 限時賽",
    "squares": "方陣",
    "blocks": "色塊",
  },
  limit: (seconds) => `限時 ${seconds} 秒`,
  sprintTerms: (seconds) => `${seconds} 秒 · 不能暫停、提示或復原`,
  raceChallenge: "目標成績來自一場對戰，所以每個人的時限都相同，也不能用輔助。",
  leaderboards: {
    "lines-10": "五子連珠 10×10",
    "lines-9": "五子連珠 9×9",
    "lines-98": "五子連珠 98",
    "lines-daily": "每日五子連珠",
    "lines-squares": "方陣",
    "lines-blocks": "色塊",
  },
  shapes,
  pieces: pieces(["紅球", "黃球", "綠球", "藍球", "紫球", "橘球", "青球"], "紅黃綠藍紫橘青"),
  court: {
    reigning: (king) => `國王以 ${king} 分保有王冠。你的分數越高，挑戰者就站得越高。`,
    crowned: (king) => `你贏過 ${king} 分，王冠換挑戰者戴了。`,
  },
  landing: (ball) => {
    const name = `空格，小${ball.name}會落在這裡`;
    return { name, label: `小${ball.label}`, spoken: name };
  },
  hud: { turns: "步數", next: "下一組" },
  turns: (n) => `${n} 步`,
  colors: (n) => `${n} 種顏色`,
  notices: {
    unreachable: "走不到那裡，路都被其他球擋住了。",
    noBall: "請先點一顆球，再點它要去的空格。",
    moved: (landed) => landed.length ? `已移動。新球：${landed.join("；")}。` : "已移動。",
    coming: (balls) => `即將落下：${balls.join("；")}。`,
    cleared: (balls, points) => `消除 ${balls} 顆球，得到 ${points} 分！`,
    reasons: {
      line: "提示：這一步可以連成一線。",
      four: "提示：這一步可以排出四顆。",
      three: "提示：這一步可以排出三顆。",
      unblock: "提示：這一步可以打通被擋住的線。",
      space: "提示：這一步可以騰出空間。",
      prepare: "提示：這一步是為連線鋪路。",
      oneShort: "提示：走這一步，再一顆就能連成一線。",
      twoShort: "提示：走這一步，再兩顆就能連成一線。",
      landing: "提示：走這一步，新球落下就會連成一線。",
      position: "提示：這看起來是目前最好的一步。",
    },
    landed: "新球先落到那一格了，剛才那一下不算。",
  },
  result: { full: "放不下新球了" },
  custom: { title: "自訂五子連珠", board: "可取代大小：每行輸入一列，1–7 是球，「.」是空格" },
  help: {
    rule:
      "球可以上下左右走，移到任何走得到的空格。五顆以上同色的球連成橫線、直線或斜線就會消除。如果這一步沒有消除，預告的三顆球就會落下。放不下新球，遊戲就結束。",
    pictures: { line: "第五顆球連成一線", blocked: "被擋住了：變暗的格子走不到" },
    scoring: (points) => [
      `一次消除 5、6、7、8、9 顆球，分別得 ${points.join("、")} 分。交叉的線合併計算。`,
      "有消除的那一步，不會落下新球。",
      "國王代表你的最佳成績，還沒有成績時是 100 分。挑戰者會隨你的分數升高，超過國王就能搶下王冠。",
      "復原和提示不限次數，但用了就不列入排名。",
    ],
    landing: "小球預告接下來三顆球的落點",
    lines98: (points) => [
      "盤面是 9×9。接下來的三顆球會先以小球的樣子，出現在要落下的格子裡。",
      "這些格子仍算空格，球可以經過，也可以停在上面。被佔走位置的小球會改落在別處。",
      "有消除的那一步，小球會維持原樣。沒有空格時，遊戲就結束。",
      `一次消除 5、6、7、8、9 顆球，分別得 ${points.join("、")} 分。`,
    ],
  },
  causes: {
    notSquare: ({ rows, cols }) => `必須是正方形，但現在有 ${rows} 列，每列 ${cols} 格。`,
    side: ({ found, min, max }) => `現在每邊 ${found} 格，請改成 ${min} 到 ${max} 格。`,
    otherSize: ({ found }) => `局面已經是每邊 ${found} 格，大小請留空。`,
    fixedSize: ({ rows, cols, size }) => `現在是 ${rows}×${cols}，但這個模式的盤面是 ${size}×${size}。`,
    color: ({ row, symbol, colors }) => `第 ${row} 列有「${symbol}」，但顏色只有 1 到 ${colors}。`,
    noBall: () => "至少要有一顆球。",
    noRoom: () => "至少要有一個空格。",
    finished: ({ goal, row }) =>
      ({
        line: `從第 ${row} 列起，已經有五顆球連成一線。`,
        square: `從第 ${row} 列起，已經有排好的方陣。`,
        block: `從第 ${row} 列起，已經有七顆以上的色塊。`,
      })[goal],
  },
};
