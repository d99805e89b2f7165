import type { tileSets as english } from "../en/tile_sets.ts";

export const tileSets: typeof english = {
  title: "牌組",
  about: (stars) =>
    `收集旅程星星就能解鎖這些牌組，所有模式都能用。你有 ${stars} 顆星。選「圖案」時，每一站會用該章的牌組。`,
  needs: (stars) => `還差 ${stars} 顆星`,
  unlocked: "已解鎖",
  onMap: (missing) => `牌組：還差 ${missing} 顆星`,
  unlockedOnMap: "牌組已解鎖",
  won: (chapter) => `新牌組：${chapter}`,
  use: "套用到所有模式",
  inUse: "使用中，可以到「設定」更換。",
  help: (first, step) => [
    "旅程的每一章都有專屬的背景和牌組。如果你在「設定」選了別的牌面，就會顯示你選的。簡易模式則維持原本的圖案。",
    `星星可以解鎖牌組，讓所有模式都能用：${first} 顆星解鎖第一套，之後每 ${step} 顆再一套。請到「設定」挑選。牌組只有你看得到，對戰時也一樣。`,
  ],
};
