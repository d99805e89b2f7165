import assert from "node:assert/strict";
import { judgeName, reserveLabels } from "../../core/names/verdict.ts";
import { cleanName } from "../../core/players/names.ts";
import { ALIAS_WORDS } from "../../core/rooms/names.ts";
import { CATALOGUES, LANGUAGES, reservedLabels } from "../../views/languages.ts";
import { formatsFor } from "../../views/messages/formats.ts";
import { DEBRIS, textsOf } from "../support/catalogues.ts";

/** Names, keys and examples that stay as they are in any language. */
const NOT_ENGLISH =
  /Lian\w*|Onet|Pikachu|Shisen-Sho|(Color )?Lines?( 98)?|CSV|UTC|KiB|JSON|[Cc]ookies?|Enter|Space|Esc|LIAN_\w+|Asia\/\w+/g;
/** These hold no words for players. */
const NOT_WORDS = /^language\.|\.(slug|label|sealLanguage)$|^help\.credit$/;

const english = new Map(textsOf(CATALOGUES.en, 2));
const wordsOf = (text = "") =>
  text.replace(NOT_ENGLISH, " ").replace(DEBRIS, " ").toLowerCase().match(/\p{Script=Latin}{3,}/gu) ??
    [] as string[];
const pairsOf = (words: string[]) => words.slice(1).map((word, index) => `${words[index]} ${word}`);

/** The paths of the lists whose length the type leaves open. `deno check` names any that lacks `satisfies Words`. */
type OpenLists<Part, Path extends string = ""> = Part extends string ? never
  : Part extends (...values: never[]) => infer Result ? OpenLists<Result, Path>
  : Part extends readonly unknown[] ? (number extends Part["length"] ? Path : OpenLists<Part[number], Path>)
  : { [Key in keyof Part & (string | number)]: OpenLists<Part[Key], `${Path}.${Key}`> }[
    & keyof Part
    & (string | number)
  ];
type None<Paths extends never> = Paths;
/** The tile sets are worked out from a record of names, which the type does check. */
type Derived = ".link.pieces" | `.link.pictureSets.${string}` | `.language.${string}`;
export type EveryListHasItsLength = None<Exclude<OpenLists<typeof CATALOGUES.en>, Derived>>;

for (const language of LANGUAGES) {
  const t = CATALOGUES[language];

  Deno.test(`${language} has a text wherever English has one, in composed letters`, () => {
    const texts = new Map(textsOf(t, 2));
    const needed = [...english].filter(([path, text]) => text && !/^language\./.test(path));
    assert.deepEqual(needed.filter(([path]) => !texts.get(path)), []);
    assert.deepEqual([...texts].filter(([, text]) => text !== text.normalize("NFC")), []);
  });

  if (language !== "en") {
    Deno.test(`${language} has no English left in it`, () => {
      // A language in Latin letters may share a word with English, such as "menu", but not two in a row.
      const unitsOf = /\p{Script=Latin}/u.test(t.language.name)
        ? (text?: string) => pairsOf(wordsOf(text))
        : wordsOf;
      const texts = textsOf(t, 2).filter(([path]) => !NOT_WORDS.test(path));
      const left = texts.filter(([path, text]) =>
        unitsOf(text).some((unit) => unitsOf(english.get(path)).includes(unit))
      );
      assert.deepEqual(left, []);
      const same = texts.filter(([path, text]) => wordsOf(text).length > 0 && text === english.get(path));
      const borrowed = new Set(same.flatMap(([, text]) => wordsOf(text)));
      assert.ok(borrowed.size <= 15, `Too many words are as in English: ${[...borrowed].join(", ")}`);
    });
  }

  Deno.test(`${language} puts each noun in the form that its number needs`, () => {
    const cardinals = new Intl.PluralRules(language),
      ordinals = new Intl.PluralRules(language, { type: "ordinal" });
    const shapesFor = (n: number, catalogue = t) =>
      new Map(textsOf(catalogue, n).map(([path, text]) => [path, text.replace(/\d+/g, "#")]));
    const shapes = new Map([0, 1, 2, 5, 11, 21, 22, 25].map((n) => [n, shapesFor(n)]));
    const numbersIn = (shape: string) => shape.split("#").length;
    const wrong = [...shapes].flatMap(([n, texts]) =>
      [...texts].filter(([path, text]) => text.match(DEBRIS) && !english.get(path)?.match(DEBRIS))
        .map(([path, text]) => `${path} for ${n}: ${text}`)
    );

    // Numbers of one category read alike. A message may have a sentence of its own, without the number, for 0 or 1.
    for (const [a, b] of [[1, 21], [2, 22], [5, 25], [5, 11]]) {
      if ([cardinals, ordinals].some((rules) => rules.select(a) !== rules.select(b))) continue;
      for (const [path, shape] of shapes.get(a)!) {
        const other = shapes.get(b)!.get(path)!;
        if (shape !== other && numbersIn(shape) > 1 && numbersIn(shape) === numbersIn(other)) {
          wrong.push(`${path} for ${a} and ${b}: ${shape} | ${other}`);
        }
      }
    }

    // Where English changes a noun, a language with plurals changes the word after the number, unless it is short for one.
    if (cardinals.select(1) !== cardinals.select(5)) {
      const [one, five] = [1, 5].map((n) => shapesFor(n, CATALOGUES.en));
      for (const [path, shape] of shapes.get(1)!) {
        const isFixed = shape === shapes.get(5)!.get(path) && /#\s\p{L}{4,}/u.test(shape);
        if (isFixed && one.get(path) !== five.get(path)) wrong.push(`${path} never changes: ${shape}`);
      }
    }
    assert.deepEqual(wrong, []);
  });

  Deno.test(`${language} gives out only names that a player could have typed`, () => {
    const indexes = [...Array(ALIAS_WORDS).keys()];
    const names = indexes.flatMap((adjective) =>
      indexes.map((animal) => t.rooms.party.alias({ adjective, animal, number: 1 }))
    );
    const isRefused = (name: string) => {
      try {
        return cleanName(name) !== name;
      } catch {
        return true;
      }
    };
    assert.deepEqual(names.filter(isRefused), []);
  });

  Deno.test(`${language} has its own words for staff and computers refused as names`, () => {
    const { labels, numbered } = reservedLabels(t);
    reserveLabels({ labels, numbered });
    assert.deepEqual([...labels, ...numbered].filter((label) => judgeName(label) !== "reserved"), []);
  });

  Deno.test(`${language} has landing pages that a search result can show whole`, () => {
    const games = Object.values(t.landing.games);
    for (const { slug, title, description } of games) {
      assert.match(slug, /^[a-z\d]+(-[a-z\d]+)*$/);
      assert.ok(title.length <= 65 && description.length <= 160, slug);
    }
    assert.equal(new Set(games.map(({ slug }) => slug)).size, games.length);
  });
}

Deno.test("a label that the name filter does not know is refused once it is reserved", () => {
  const names = ["Ordinateur", "ORDINATEUR 2", "Ann (ordinateur)", "Joueur 4", "Joueur"];
  assert.deepEqual(new Set(names.map(judgeName)), new Set(["acceptable"]));
  reserveLabels({ labels: ["Ordinateur 1"], numbered: ["Joueur 1"] });
  assert.deepEqual(names.map(judgeName), ["reserved", "reserved", "reserved", "reserved", "acceptable"]);
});

Deno.test("plurals, ordinals, numbers, durations and lists follow the language", () => {
  const numbers = [0, 1, 2, 5, 11, 21, 22, 25], russian = formatsFor("ru", ["one", "few", "many"]);
  assert.equal(
    numbers.map((n) => russian.count(n, "пара", "пары", "пар")).join(", "),
    "0 пар, 1 пара, 2 пары, 5 пар, 11 пар, 21 пара, 22 пары, 25 пар",
  );
  assert.deepEqual(
    [
      russian.tenths(12),
      russian.number(1234.5),
      russian.duration(22, "minute"),
      russian.list(["А", "Б", "В"]),
    ],
    ["12,0", "1234,5", "22 минуты", "А, Б и В"],
  );
  assert.equal(
    [1, 2, 3, 4, 11, 12, 13, 21, 22, 23, 100].map(CATALOGUES.en.rooms.ordinal).join(" "),
    "1st 2nd 3rd 4th 11th 12th 13th 21st 22nd 23rd 100th",
  );
});
