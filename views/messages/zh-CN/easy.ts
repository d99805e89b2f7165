import type { easy as english } from "../en/easy.ts";

export const easy: typeof english = {
  title: "大字模式",
  note: "字大牌大",
  play: "开始玩",
  board: (stage) => `第 ${stage} 盘`,
  promise: "不限时间，提示随便用。",
  hint: "点一下这两张发光的牌。",
  cleared: (stage) => `真棒！第 ${stage} 盘完成了。`,
  next: "下一盘",
  turnOff: "关闭大字模式",
  send: "字大、牌大，只有一个大按钮。想帮家人打开，把这个链接发过去就行：",
  help: [
    "大字模式会放大每个页面的文字，菜单上只留一个大按钮。点它就能玩：牌很大，不限时间，提示随便用。没有能连的牌时，会自动重排。",
    "棋盘大小不变，每三盘多一种图案，最多十二种。随时可以停下，改天再点大按钮，还能接着这一盘玩。",
    "可以在设置里打开。那里还有一个链接，谁点开，就为谁打开大字模式。想关闭，点菜单上的按钮就行。",
  ],
};
