import { anyOf, asCyrillic, asLatin, withDigitsAsLetters, withoutAccents } from "./spelling.ts";

/**
 * What the site calls those who have no name of their own, in English, Chinese, Vietnamese and Russian. They are written
 * without spaces or accents. These patterns cover the usual variants; each catalogue's exact words come from `addReserved`.
 */
const ANONYMOUS =
  "anonymous(?:player|user)?|匿名(?:玩家|用户|用戶|使用者)?|nguoichoiandanh|аноним(?:ный(?:игрок)?|но)?";
const COMPUTER = "computer|电脑(?:玩家)?|電腦(?:玩家)?|maytinh|компьютер";
const RECORDING = "recording|录像|錄像|錄影|录影|回放|banghi|запись";
/** Those who run the site. The site's name may stand on either side, but alone it is also a real name. */
const SITE = "(?:lian|连连看|連連看|连|連|site|网站|網站|лянь|сайта)";
const ROLE = anyOf(`admin(?:istrator)?s? moderators? staff support official system
  (?:官方|系统|系統|超级|超級)?(?:管理员|管理員|客服) 版主 站长 站長 官方 系统 系統
  quantri(?:vien)? dieuhanhvien kiemduyetvien hethong админ(?:истратор|истрация)? модератор поддержка система`);
const STAFF = `(?:the)?(?:${SITE}?${ROLE}${SITE}?|${SITE}(?:team|owner|mod|bot|团队|團隊))`;
const BOT = "机器人|機器人|人机|人機|nguoimay|бот";
/** Matched with its accents, because Bột is a Vietnamese nickname. */
const BOT_IN_ENGLISH = /^b[o0]t\d*$/;
const PLAYER = "player|玩家|nguoichoi|игрок";
/** Matched with its accents, because without them it is also the real name An Danh. */
const ANONYMOUS_IN_VIETNAMESE = /^(?:ẩn|vô)danh$/;
/** A computer's label has its speed, and anything may follow it. */
const COMPUTER_WITH_SPEED =
  `(?:slow|steady|fast)computer|[慢中快]速(?:电脑|電腦)|may(?:tinh)?(?:cham|vua|nhanh)$|` +
  `(?:медленный|средний|ровный|быстрый)компьютер`;

/** A capital I looks like a small L, and "rn" like "m". Patterns and names are both folded this way. */
function folded(text: string): string {
  return text.replaceAll("i", "l").replaceAll("rn", "m");
}

const LABEL = new RegExp(
  folded(`^(?:${ANONYMOUS}|${COMPUTER}|${RECORDING}|${STAFF}|${BOT})$|^(?:${COMPUTER_WITH_SPEED})`),
);
const NUMBERED_LABEL = new RegExp(folded(`^(?:${PLAYER})$`));
/** What sets a label off from a name, as in "Ann (computer)". */
const SEPARATOR = /[()[\]【】·•:—–]| - /u;

/** The readings of the labels that `addReserved` was given. */
const added = { labels: new Set<string>(), numbered: new Set<string>() };

export interface Labels {
  /** Refused with or without a number. */
  readonly labels: readonly string[];
  /** Refused only with a number, as "Player 3" is. */
  readonly numbered: readonly string[];
}

export function addReserved({ labels, numbered }: Labels): void {
  for (const label of labels) added.labels.add(lettersOf(label));
  for (const label of numbered) added.numbered.add(lettersOf(label));
}

function isLabel(text: string): boolean {
  return LABEL.test(text) || added.labels.has(text);
}

/** Whether the name could pass for the site's staff, an anonymous player, a computer, a recording, or a room's "Player 3". */
export function isReserved(name: string): boolean {
  return [name, ...name.split(SEPARATOR)].some((part) => {
    const unnumbered = part.replace(/\p{N}\P{L}*$/u, "");
    return ANONYMOUS_IN_VIETNAMESE.test(asLatin(part).replace(/\P{L}/gu, "")) ||
      BOT_IN_ENGLISH.test(asLatin(part).replace(/[^\p{L}\d]/gu, "")) ||
      readingsOf(part).some(isLabel) ||
      unnumbered !== part &&
        readingsOf(unnumbered).some((text) =>
          isLabel(text) || NUMBERED_LABEL.test(text) || added.numbered.has(text)
        );
  });
}

function readingsOf(text: string): string[] {
  const latin = withoutAccents(asLatin(text));
  return [text, latin, withDigitsAsLetters(latin), asCyrillic(text)].map(lettersOf);
}

function lettersOf(text: string): string {
  return folded(text.toLowerCase().replace(/\P{L}/gu, ""));
}
