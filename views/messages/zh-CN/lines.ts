import type { lines as english } from "../en/lines.ts";
import { pieces } from "../helpers.ts";
import { shapes } from "./shapes.ts";

export const lines: typeof english = {
  name: "连珠球",
  about: "移动彩球，五珠连成一线",
  instruction: "先点一个球，再点一个空格；五个同色球连成一线即可消除。",
  ofSize: (size) => `连珠球 ${size}×${size}`,
  modes: {
    "98": "连珠球 98",
    "daily": "每日连珠球",
    "race": "连珠球对战",
    "race-98": "连珠球 98 对战",
    "sprint": "连珠球限时赛",
    "sprint-98": "连珠球 98 限时赛",
    "squares": "田字消",
    "blocks": "连片消",
  },
  limit: (seconds) => `限时 ${seconds} 秒`,
  sprintTerms: (seconds) => `限时 ${seconds} 秒 · 不能暂停、提示或撤销`,
  raceChallenge: "要超过的成绩来自一场对战，所以应战时同样限时，也不能用辅助。",
  leaderboards: {
    "lines-10": "连珠球 10×10",
    "lines-9": "连珠球 9×9",
    "lines-98": "连珠球 98",
    "lines-daily": "每日连珠球",
    "lines-squares": "田字消",
    "lines-blocks": "连片消",
  },
  shapes,
  pieces: pieces(["红球", "黄球", "绿球", "蓝球", "紫球", "橙球", "青球"], "红黄绿蓝紫橙青"),
  court: {
    reigning: (king) => `国王以 ${king} 分稳坐王位，挑战者随你的得分升高。`,
    crowned: (king) => `你已超过 ${king} 分，挑战者戴上了王冠。`,
  },
  landing: (ball) => {
    const name = `空格，小${ball.name}将落在这里`;
    return { name, label: `小${ball.label}`, spoken: name };
  },
  hud: { turns: "步数", next: "下一组" },
  turns: (n) => `${n} 步`,
  colors: (n) => `${n} 种颜色`,
  notices: {
    unreachable: "路被别的球挡住了，走不到那里。",
    noBall: "请先点一个球，再点它要去的空格。",
    moved: (landed) => landed.length ? `已移动。新球：${landed.join("；")}。` : "已移动。",
    coming: (balls) => `即将落下：${balls.join("；")}。`,
    cleared: (balls, points) => `消除 ${balls} 个球，得 ${points} 分！`,
    reasons: {
      line: "提示：这一步能连成一线。",
      four: "提示：这一步能凑成四连。",
      three: "提示：这一步能凑成三连。",
      unblock: "提示：这一步能疏通被挡住的线。",
      space: "提示：这一步能腾出空间。",
      prepare: "提示：这一步为连线做准备。",
      oneShort: "提示：走完这一步，再补一个球就能连成一线。",
      twoShort: "提示：走完这一步，再补两个球就能连成一线。",
      landing: "提示：走完这一步，新落下的球会连成一线。",
      position: "提示：眼下这一步看来最好。",
    },
    landed: "新落下的球先改变了那一格，刚才的点击没有生效。",
  },
  result: { full: "放不下新球了" },
  custom: {
    title: "自定义连珠球",
    board: "代替棋盘大小：每行写一排，1–7 表示球，“.”表示空位",
  },
  help: {
    rule:
      "球可以沿上下左右的空格走到任何能到达的位置。横、竖或斜向有五个或更多同色球连成一线即可消除。如果这一步没有消除，预告的三个球就会落下；放不下时游戏结束。",
    pictures: { line: "第五个球到位，连成一线", blocked: "被挡住：变暗的格子走不到" },
    scoring: (points) => [
      `一次消除 5、6、7、8、9 个球，分别得 ${points.join("、")} 分；交叉的线合并计算。`,
      "有消除的那一步不会落下新球。",
      "国王代表你的最高分，还没有纪录时是 100 分。挑战者随你的得分升高，超过国王就夺得王冠。",
      "撤销和提示不限次数，但用过之后本局不计排名。",
    ],
    landing: "小球标出了接下来三个球的落点",
    lines98: (points) => [
      "棋盘为 9×9。接下来的三个球会以小球的样子，预先出现在各自的落点上。",
      "这些格子仍算空格，球可以经过，也可以停在上面；被占了位置的小球会改落到别处。",
      "有消除的那一步，小球保持不变。棋盘上没有空格时游戏结束。",
      `一次消除 5、6、7、8、9 个球，分别得 ${points.join("、")} 分。`,
    ],
  },
  causes: {
    notSquare: ({ rows, cols }) => `必须是正方形，现在是 ${rows} 行 ${cols} 列。`,
    side: ({ found, min, max }) => `边长是 ${found} 格，应在 ${min} 到 ${max} 之间。`,
    otherSize: ({ found }) => `局面的边长是 ${found} 格，请将此项留空。`,
    fixedSize: ({ rows, cols, size }) => `现在是 ${rows}×${cols}，而这个玩法的棋盘是 ${size}×${size}。`,
    color: ({ row, symbol, colors }) => `第 ${row} 行有“${symbol}”，而颜色只能是 1 到 ${colors}。`,
    noBall: () => "至少要有一个球。",
    noRoom: () => "至少要有一个空格。",
    finished: ({ goal, row }) =>
      ({
        line: `从第 ${row} 行起已有五个球连成一线。`,
        square: `从第 ${row} 行起已有四个球摆成田字。`,
        block: `从第 ${row} 行起已有七个或更多球连成一片。`,
      })[goal],
  },
};
