import type { tileSets as english } from "../en/tile_sets.ts";

export const tileSets: typeof english = {
  title: "主题牌面",
  about: (stars) =>
    `旅程中得到的星星可以解锁这些牌面，所有模式都能用。你已有 ${stars} 颗星。选“图案”时，每一关使用所在章节的牌面。`,
  needs: (stars) => `还差 ${stars} 颗星`,
  unlocked: "已解锁",
  onMap: (missing) => `牌面还差 ${missing} 颗星`,
  unlockedOnMap: "牌面已解锁",
  won: (chapter) => `解锁新牌面：${chapter}`,
  use: "用于所有模式",
  inUse: "正在使用，可在设置中更换。",
  help: (first, step) => [
    "旅程的每一章都有自己的背景和牌面。如果你在设置中选了别的牌面，关卡就用你选的。大字模式仍用平常的图案。",
    `星星可以解锁这些牌面，供所有模式使用：${first} 颗星解锁第一套，此后每多 ${step} 颗再解锁一套。请在设置中选用。牌面只影响你自己看到的画面，对战时也一样。`,
  ],
};
