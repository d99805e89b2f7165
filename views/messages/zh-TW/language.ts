import { formatsFor } from "../formats.ts";
import type { LanguageFacts } from "../helpers.ts";

/*
 * This catalogue has one term for each English one. In Taiwan 列 is a row, the reverse of the mainland's usage.
 *
 * Board:   board 盤面, position 局面, tile 牌, tile set 牌組, row 列, column 欄, line of text 行, chain 連擊
 * Play:    shuffle 洗牌, undo 復原, resign 放棄, replay 重播, review 覆盤, trainer 特訓, seed 種子碼
 * Modes:   level 關, stage 站, Levels 闖關, Journey 旅程, daily puzzle 每日謎題, challenge 戰帖, easy mode 簡易模式
 * Races:   race 對戰, battle 道具賽, round 回合, series 系列賽, series points 點數, host 房主, recording 錄影
 * Results: score 分數, best 最佳成績, streak 連續天數, rating 積分, rank 段位, held 待審
 * Site:    owner 站長, report 檢舉, ban 停權, erase 刪除, recovery key 救援碼
 */
export const language: LanguageFacts = {
  name: "繁體中文",
  serves: ["zh-HK", "zh-MO", "zh-Hant"],
  previewLocale: "zh_TW",
  fonts: ["PingFang TC", "Microsoft JhengHei", "Noto Sans CJK TC"],
  weekdays: "narrow",
  reservedNames: ["管理員", "版主", "站長", "官方"],
};

export const intl = formatsFor("zh-TW", ["other"]);
