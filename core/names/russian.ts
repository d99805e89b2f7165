import listed from "naughty-words/ru.json" with { type: "json" };
import { anyOf, asCyrillic, asLatin, joinedRuns, list, withDigitsAsLetters, wordsOf } from "./spelling.ts";

/** Listed words and phrases that are everyday ones too, written without spaces. */
const EVERYDAY = list(
  `бугор голый мент хрен фига нафиг офигеть хапать обнаженный какаяразница другойдразнится муда
  byk gol uboy petuh`,
);
const LISTED = new Set(listed.map((phrase) => phrase.replaceAll("ё", "е").replace(/\P{L}/gu, "")))
  .difference(new Set(EVERYDAY));

const PREFIX = anyOf("на по за у вы до про при пере недо о а ни не долбо долба мозго [а-я]+[ъь]");
/** The library lists single forms, and Russian inflects. So the commonest oaths are matched by their roots. */
const ROOTS = new RegExp(
  anyOf(`п[иеі][зz]д ^${PREFIX}?ху[йеяию] ^${PREFIX}?еб(?:[аеиоуылн]|$) ^${PREFIX}?бля(?:[дт]|$)
  ^пид[оа]?р ^педик(?:и|ов)?$ ^сук[аиуе]$ ^сучк[аиу]$ ^сучар ^муда[кч] ^мудил залуп ^г[ао]ндон ^шлюх ^шалав ^дроч
  ^говн ^жоп ^чмо$ ^ублюд ^мраз[ьи]$ ^хер$ ^ниггер ^жид(?:ы|яра)?$ ^чурк[аи]$ ^гитлер$ ^порно$ нахуй`),
);
/** The same in Latin letters, by sound or by shape. "Hui" and "Huy" are left out: they are common names. */
const IN_LATIN = new RegExp(
  `^${
    anyOf(
      "pizd[a-z]+ bl[yj]a[dt] cyka xy[uij] (?:idi)?nak?hu[iyj] pid[oa]r(?:as)? y?ebat y?eblan dolboy?[eo]b mudak",
    )
  }$`,
);
/** Too short to tell from neighbouring words that happen to spell them. */
const SHORTEST_JOINED = 5;

export function isObsceneInRussian(name: string): boolean {
  const latin = asLatin(name);
  const latinWords = [latin, withDigitsAsLetters(latin)].flatMap(wordsOf);
  if (latinWords.some((word) => IN_LATIN.test(word) || LISTED.has(word))) return true;
  const apart = name.replace(/(?<=\p{Ll})(?=\p{Lu})|\d+/gu, " ");
  return [name, apart].map((text) => wordsOf(asCyrillic(text))).some((words) =>
    words.some((word) => LISTED.has(word) || ROOTS.test(word)) ||
    joinedRuns(words).some((run) =>
      LISTED.has(run) && (run.length >= SHORTEST_JOINED || run === words.join(""))
    )
  );
}
