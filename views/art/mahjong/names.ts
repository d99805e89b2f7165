/** In the usual order, and in the form that the catalogues' `pieces` takes: names parted by spaces, and one label each. */
export const MAHJONG_NAMES = {
  "en": {
    names: `1-Dot 2-Dot 3-Dot 4-Dot 5-Dot 6-Dot 7-Dot 8-Dot 9-Dot
      1-Bamboo 2-Bamboo 3-Bamboo 4-Bamboo 5-Bamboo 6-Bamboo 7-Bamboo 8-Bamboo 9-Bamboo
      1-Character 2-Character 3-Character 4-Character 5-Character 6-Character 7-Character 8-Character
      9-Character East South West North Red-Dragon Green-Dragon White-Dragon
      Plum Autumn Orchid Winter Chrysanthemum Summer`,
    labels: "123456789abcdefghirstuvwxyzESWNRGDPAO*C@",
  },
  "zh-CN": {
    names: `一筒 二筒 三筒 四筒 五筒 六筒 七筒 八筒 九筒 一条 二条 三条 四条 五条 六条 七条 八条 九条
      一万 二万 三万 四万 五万 六万 七万 八万 九万 东风 南风 西风 北风 红中 发财 白板 梅 秋 兰 冬 菊 夏`,
    labels: "１２３４５６７８９壹贰叁肆伍陆柒捌玖一二三四五六七八九东南西北中发白梅秋兰冬菊夏",
  },
} as const;
