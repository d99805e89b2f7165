import { anyOf, asLatin, joinedRuns, withDigitsAsLetters, withoutAccents, wordsOf } from "./spelling.ts";

/** No library has Vietnamese. Accents tell an oath from a name or a fruit (buồi, Bùi, bưởi), so these are matched with them. */
const WORD = new RegExp(`địt|lồn(?!g)|cặc|buồi|^${anyOf("đụ đéo đĩ cứt chịch nứng đm đmm đcm đkm")}$`);
const PHRASE = new RegExp(
  `^${anyOf("địt lồn cặc buồi đ[ụù]m[áẹ] đ[ụù]mẹmày conđĩ ócchó chóđẻ súcvật bốmày")}$`,
);
/** Without accents, only whole phrases and abbreviations are sure. */
const UNACCENTED = new RegExp(
  `^${
    anyOf(
      "d[ij]t(?:con)?me(?:may)? d[ij]tcu(?:may)? dumemay dumamay cailon concac daubuoi vailon dcm dkm vcl vkl clgt",
    )
  }$`,
);

export function isObsceneInVietnamese(name: string): boolean {
  const text = asLatin(name);
  return [text, withDigitsAsLetters(text).normalize(), text.replaceAll("1", "l")].map(wordsOf).some(
    (words) => {
      const runs = [...words, ...joinedRuns(words)];
      // Only a phrase typed without accents is checked against the unaccented list, since "cái lon" just means a can.
      const isPlain = (run: string): boolean => run.replaceAll("đ", "d") === withoutAccents(run);
      return words.some((word) => WORD.test(word)) ||
        runs.some((run) => PHRASE.test(run) || isPlain(run) && UNACCENTED.test(withoutAccents(run)));
    },
  );
}
