import type { twists as english } from "../en/twists.ts";

export const twists: typeof english = {
  title: "冰塊、迷霧與鎖",
  help: [
    "旅程的最後三章各有一種機關，會困住一些牌，要先解開才能消。被困住的牌一樣會擋路。",
    "洗牌時，冰塊和迷霧留在原位，鎖和鑰匙則跟著牌移動。",
    "提示會把機關考慮進去。如果怎麼洗牌都無解，機關就會解除，所有的牌都能消。",
  ],
  key: { name: "鑰匙", label: "鑰", spoken: "鑰匙" },
  faceDown: { name: "蓋著的牌", label: "？", spoken: "蓋著的牌" },
  ice: {
    rule: "消掉旁邊的牌，結冰的牌就會解凍。",
    lesson: "消掉發亮的那一對，旁邊的冰就會融化。",
    refusal: "這張牌結冰了，請先消掉它旁邊的牌。",
    ended: "這盤怎麼洗牌都無解，所以冰都融化了。",
    freed: (n) => `${n} 張牌解凍了。`,
    spoken: (tile) => `${tile}，結冰`,
    sign: "（冰）",
  },
  mist: {
    rule: "旁邊有空格，蓋著的牌才會翻開。",
    lesson: "消掉發亮的那一對，看看旁邊藏著什麼。",
    refusal: "這張牌還蓋著，請先消掉它旁邊的牌。",
    ended: "這盤怎麼洗牌都無解，所以霧散了。",
    freed: (n) => `${n} 張牌翻開了。`,
    spoken: (tile) => `${tile}，在迷霧中`,
    sign: "（霧）",
  },
  locks: {
    rule: "幫兩把鑰匙清出一條路。消掉鑰匙，所有的鎖都會打開。",
    lesson: "鑰匙連得起來了。消掉它們，打開所有的鎖。",
    refusal: "這張牌上鎖了，請先消掉那兩把鑰匙。",
    ended: "這盤怎麼洗牌都無解，所以鎖都打開了。",
    freed: (n) => `${n} 張牌解鎖了。`,
    spoken: (tile) => `${tile}，上鎖`,
    sign: "（鎖）",
  },
};
