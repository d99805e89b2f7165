import type { Catalogue } from "../en.ts";

export const twists: Catalogue["twists"] = {
  title: "冰块、迷雾和锁",
  help: [
    "旅程的最后三章各有一种机关，被机关困住的牌要先解开才能选，而且照样会挡住连线。",
    "重排时，冰块和迷雾留在原处，锁和钥匙跟着牌走。",
    "提示会把机关考虑在内。如果怎么重排都无法过关，机关就会解除，所有的牌都能选。",
  ],
  key: { name: "钥匙", label: "钥", spoken: "钥匙" },
  faceDown: { name: "背面朝上", label: "？", spoken: "背面朝上" },
  ice: {
    rule: "消掉紧挨着的牌，冰块就会融化。",
    lesson: "消掉发光的这一对，旁边的冰就化了。",
    refusal: "这张牌冻住了，先消掉紧挨着它的牌。",
    ended: "怎么重排都无法过关，所以冰块全部融化了。",
    freed: (n) => `${n} 张牌解冻了。`,
    spoken: (tile) => `${tile}，已冻住`,
    sign: "(冰)",
  },
  mist: {
    rule: "雾里的牌背面朝上，旁边有了空位才会翻开。",
    lesson: "消掉发光的这一对，看看旁边藏着什么。",
    refusal: "这张牌还没翻开，先消掉紧挨着它的牌。",
    ended: "怎么重排都无法过关，所以迷雾散去了。",
    freed: (n) => `翻开了 ${n} 张牌。`,
    spoken: (tile) => `${tile}，在雾里`,
    sign: "(雾)",
  },
  locks: {
    rule: "给两把钥匙清出一条路，消掉它们，锁就全开了。",
    lesson: "两把钥匙现在能连上了，消掉它们就能开锁。",
    refusal: "这张牌锁住了，先消掉两把钥匙。",
    ended: "怎么重排都无法过关，所以锁全部打开了。",
    freed: (n) => `${n} 张牌解锁了。`,
    spoken: (tile) => `${tile}，已上锁`,
    sign: "(锁)",
  },
};
