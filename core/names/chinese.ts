import listed from "naughty-words/zh.json" with { type: "json" };
import { anyOf, asLatin, joinedRuns, list, translator, withoutAccents, wordsOf } from "./spelling.ts";

/** The Traditional characters of the listed words, so that one list serves both scripts. */
const simplified = translator(
  "媽幹雞賤姦陰莖陽龜頭兒點級爛個馬愛軍幾剛癟賣雙顫後簫處蕩婦騷貨無機懶飛經雜種亂穢濕內褲癡縫腸輪藥戶駛賊賽贛養槍筆腦殘滾門體節瑪嗎東婬闆鏟實膠脣強",
  "妈干鸡贱奸阴茎阳龟头儿点级烂个马爱军几刚瘪卖双颤后箫处荡妇骚货无机懒飞经杂种乱秽湿内裤痴缝肠轮药户驶贼赛赣养枪笔脑残滚门体节玛吗东淫板铲实胶唇强",
);

/** Common oaths and slurs that the library lacks. */
const MISSING = list(
  `草泥马 草你妈 草你娘 艹你 操尼玛 草尼玛 艹尼玛 尼玛逼 操死你 我操 煞笔 煞逼 沙比 沙逼 傻b 傻屌 傻吊 傻叉 二逼 装逼 脑残
  妈了个逼 你妈死了 去你妈 滚你妈 死全家 狗娘养 鸡掰 机掰 靠夭 婊 支那 黑鬼 约炮 援交 自慰 手淫 屌你 丢你老母`,
);
/** Listed words that are everyday words too. Of the single characters, only those below are kept. */
const EVERYDAY = list(
  `13. 13点 九游 成人 激情 祖宗 老二 老母 老味 笨蛋 刚度 私服 靠背 靠腰 花柳 处女 后庭 吹箫 肥西 贝肉 鬼公
  粉肠 你老板 妈妈的 屁股 月经 硬胶 笨实 懒8 懒八 野鸡 你全家 奶奶的熊`,
);
const RUDE_CHARACTERS = [..."屄肏婊閪𨳒𨳊𨶙𨳍㞗𡳞"];
/** These also arise where two innocent words meet, as in 天性爱玩 and 妈妈的宝贝. They count only when they stand alone. */
const ONLY_ALONE = list(
  `你妈 你娘 他妈 他娘 他奶奶 妈的 娘的 妈比 卖比 操比 几八 几巴 机八 机巴 鸡8 鸡八 鸡吧 性爱 性交 性器 口交 口肯
  交配 精子 卵子 奶子 包皮 日批 情色 外阴 靠北 靠母 靠爸 白烂 懒叫 懒教 射你 册那 沙比 支那 我操 屌 淫`,
);
/** Words whose last character would begin an oath with what follows. */
const INNOCENT = new RegExp(
  anyOf("曹操 体操 节操 情操 早操 生日 今日 明日 每日 节日 饼干 能干 操场 操作 操心"),
  "g",
);

const ANYWHERE = [...listed.map((word) => simplified(word.toLowerCase())), ...MISSING].filter((word) =>
  ([...word].length > 1 || RUDE_CHARACTERS.includes(word)) && ![...EVERYDAY, ...ONLY_ALONE].includes(word)
);
const IN_PINYIN = new RegExp(`^${anyOf("caonima[a-z]* ganniniang shabi nmsl cnmb? wocao tamade nimabi")}$`);

export function isObsceneInChinese(name: string): boolean {
  const words = wordsOf(withoutAccents(asLatin(name)));
  if ([...words, ...joinedRuns(words)].some((word) => IN_PINYIN.test(word))) return true;
  const text = simplified(name.toLowerCase()).replace(/[^\p{L}\p{N}]/gu, "").replace(INNOCENT, "·");
  const hanOnly = text.replace(/[^\p{sc=Han}·]/gu, "");
  return [text, hanOnly].some((reading) =>
    ONLY_ALONE.includes(reading.replace(/^·/, "")) || ANYWHERE.some((word) => reading.includes(word))
  );
}
