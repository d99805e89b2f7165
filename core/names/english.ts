import { DataSet, englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import {
  anyOf,
  asLatin,
  joinedRuns,
  list,
  withDigitsAsLetters,
  withoutAccents,
  wordsOf,
} from "./spelling.ts";

/**
 * The library finds its words inside longer ones, which suits most of them. These also lie inside real names, such as
 * Anushka, Harshit, Siriporn and Cummings, so we take them from the library and match them as whole words.
 */
const INSIDE_NAMES = list(
  `abo abeed anal anus arse ass boob boonga chink cock cuck cum dick dyke fag felch hooker kike
  negro penis piss porn rape scat semen shit slut tit turd twat wank`,
);
/** The library takes these for misspelt oaths. They are names, or parts of names: Bích, Fu, Fukuda, Fock, Rangga. */
const NOT_MISSPELT = list(
  "bich fu fuk fk fack feck fock ffick gasm nig ngga niggard pussycat pussyfoot retardant",
);

const dataset = new DataSet<{ originalWord: string }>().addAll(englishDataset)
  .removePhrasesIf(({ metadata }) => INSIDE_NAMES.includes(metadata!.originalWord)).build();
const matcher = new RegExpMatcher({
  ...dataset,
  ...englishRecommendedTransformers,
  whitelistedTerms: [...dataset.whitelistedTerms ?? [], ...NOT_MISSPELT],
});

/** Those words, the library's words that it misses in the middle of a compound, and spellings that it lacks. */
const WORD = anyOf(`anal anus arse a+ss+ boob(?:ie)? chink co+ck cuck(?:old)? cum dick dyke fag(?:g?ot)? kike
  pe+ni+s piss porno? rape rapist semen s+h+i+t+ slutt? tits titties turd twat wank
  cunt whore sex bitch biatch nigger nigga fuck fuk fuq phuck fcuk stfu nazi hitler kkk`);
/** What such a word is compounded with. Anything else beside it makes it part of another word. */
const BEFORE = anyOf(`x{1,3} mr my your big fat huge tiny dumb jack smart bad bull horse dog dip holy hot gay
  eat suck lick kiss kick i ilove love heil neo adolf pieceof small little long hard stupid dirty ugly`);
const AFTER = anyOf(
  `x{1,3} s z e?d ers? ty ing? hole head face hat wipe bag wad lord man boy girl king master lover
  sucker licker eater muncher slut star hub shot off you butt dumpster pics?`,
);
const BARE = new RegExp(`^${WORD}$`);
const COMPOUND = new RegExp(`^(?:${BEFORE} ?){0,3}${WORD}(?: ?${AFTER}){0,3}$`);

/** Names that the rules above would refuse. These pass in any case of letters. */
const SURNAMES = new RegExp(`\\b${anyOf("Dicker Dickman Dickin Asser Assin Fagin")}\\b`, "gi");
/** These are also rude words. They pass with a capital, and in any case of letters as a part of a full name. */
const RUDE_NAMES = `\\b${
  anyOf("Dicks? Dykes? Kike Semen Fuks? Shiting Cocking Assing Assman [Cc][ụúù]m")
}\\b`;
const CAPITALISED = new RegExp(RUDE_NAMES, "g"), IN_ANY_CASE = new RegExp(RUDE_NAMES, "gi");
/** A name and an initial. Without their capitals, they are a rude word that has been spaced out. */
const WITH_INITIAL = new RegExp(`\\b${anyOf("Ana.L Shi.T Anu.S Wan.K")}\\b`, "g");
/** Two or three words make a full name, unless one of them shows that they are a phrase. */
const FEW_WORDS = /^\p{L}+(?:[ .'’-]+\p{L}+){1,2}\.?$/u;
const PHRASE_WORD = new RegExp(
  `(?:^| )${
    anyOf(
      "a i u ur is are am the me my you your his her it this that of off in on no likes? loves? sucks? eats?",
    )
  }(?: |$)`,
  "i",
);
const INNOCENT = /\b(?:cumin|cocker|van dyke|moby dick|pen is|an us|who re|asses?s|titer)\b/g;

export function isObsceneInEnglish(name: string): boolean {
  const whole = readingsOf(name).map((text) => wordsOf(text).join(" "));
  // "Dick" is a name, but "Big Dick" is not.
  if (whole.some((text) => text.includes(" ") && COMPOUND.test(text))) return true;
  const rest = withoutRealNames(name);
  // The second reading splits "SomeRudeName" at its capitals.
  return [rest, rest.replace(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/gu, " ")].flatMap(readingsOf).some(
    hasObsceneWord,
  );
}

function withoutRealNames(name: string): string {
  const isFullName = FEW_WORDS.test(name) && !PHRASE_WORD.test(name);
  return [SURNAMES, WITH_INITIAL, isFullName ? IN_ANY_CASE : CAPITALISED]
    .reduce((rest, pattern) => rest.replace(pattern, "name"), name);
}

/** Digits and signs may stand for letters or between words, and a star for a vowel. */
function readingsOf(name: string): string[] {
  const text = withoutAccents(asLatin(name)), spelt = withDigitsAsLetters(text);
  const endsInNumber = text.replace(/.*[a-z]/, withDigitsAsLetters);
  const starred = text.includes("*") ? ["u", "i"].map((vowel) => spelt.replaceAll("*", vowel)) : [];
  return [
    ...new Set([text, spelt, endsInNumber, text.replaceAll("1", "l"), text.replaceAll("v", "u"), ...starred]),
  ];
}

function hasObsceneWord(text: string): boolean {
  const words = wordsOf(text.replace(INNOCENT, "word"));
  return words.some((word) => matcher.hasMatch(word) || COMPOUND.test(word)) ||
    joinedRuns(words).some((run) => run.length > 3 && BARE.test(run));
}
