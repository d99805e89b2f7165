import * as fc from "fast-check";
import { CONTROLS } from "../../core/base/puzzle.ts";
import { LEADERBOARDS, PUZZLE_NAMES, PUZZLES } from "../../core/puzzles.ts";

/** Made-up requests for the fuzzer: near enough to real ones to get past the first check. */

const INJECTED = `"'><x-injected>`;
export const oneOf = <T>(...values: T[]) => fc.constantFrom(...values);
export const mostly = <T>(usual: fc.Arbitrary<T>, odd: fc.Arbitrary<T>) =>
  fc.oneof({ arbitrary: usual, weight: 7 }, { arbitrary: odd, weight: 1 });

/** Each fits a body, and is costly to normalise, to split into characters, or to match with a careless pattern. */
export const LONG_TEXTS = [
  "\u0344".repeat(3900) + "\u0316".repeat(3900),
  "1" + "\u0344".repeat(2400) + "\u0316".repeat(2400),
  "\u1100".repeat(5000),
  "\ufdfa".repeat(60),
  "🇨🇳".repeat(1900),
  "1" + " ".repeat(15_000) + "1",
  "9".repeat(15_000),
];

export const junk = fc.oneof(
  oneOf(...LONG_TEXTS),
  oneOf(
    "",
    " ",
    "-1",
    "-0",
    "0",
    "1e3",
    "1.5",
    "NaN",
    "９",
    "9".repeat(400),
    "__proto__",
    "constructor",
    "%",
    "%ff",
  ),
  oneOf(
    INJECTED,
    "\0",
    "\r\n",
    "\ud800",
    "\u202e",
    "e" + "\u0301".repeat(3000),
    "+275760-09-13",
    "//a.example",
  ),
  fc.string({ unit: "binary", maxLength: 12 }),
);
const number = (max: number) => fc.nat(max).map(String);
const cell = fc.tuple(fc.nat(50), fc.nat(3)).map((parts) => parts.join("."));

const seen = fc.tuple(fc.nat(2), fc.nat(3), fc.nat(9)).map((parts) => parts.join("."));

const grid = (rows: number, cols: number, symbols: string) =>
  fc.array(fc.string({ unit: oneOf(...symbols), minLength: cols, maxLength: cols }), {
    minLength: rows,
    maxLength: rows,
  });
export const position = fc.oneof(
  // A mirrored board has an even number of each kind.
  fc.tuple(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 4 })).chain(([rows, cols]) =>
    grid(rows, cols, "..12z")
  )
    .map((rows) => rows.map((row) => row + row).join("/")),
  fc.integer({ min: 6, max: 8 }).chain((side) => grid(side, side, "....1234567")).map((rows) =>
    rows.join("\n")
  ),
  fc.string({ unit: oneOf(..."12aZ.0/\n ,。１ß\ufeffİ㎏<"), maxLength: 40 }),
);

/** Forms with mostly sensible values. Any optional field may be missing, and now and then an unknown one is added. */
function formOf(
  always: Record<string, fc.Arbitrary<string>>,
  sometimes: Record<string, fc.Arbitrary<string>>,
) {
  const pairs = (fields: typeof always) =>
    Object.entries(fields).map(([name, value]) => fc.tuple(fc.constant(name), mostly(value, junk)));
  const extra = mostly(fc.oneof(...pairs(sometimes)), fc.tuple(junk, junk));
  return fc.tuple(fc.tuple(...pairs(always)), fc.array(extra, { maxLength: 3 }))
    .map((parts) => `${new URLSearchParams(parts.flat())}`);
}

const seed = fc.string();
export const newGame = fc.oneof(
  formOf({ game: oneOf("link"), rows: number(6), cols: number(6) }, {
    mode: oneOf("basic", "casual"),
    kinds: number(9),
    shift: oneOf("none", "left", "down"),
    seconds: number(9),
    seed,
  }),
  formOf({ game: oneOf("link"), mode: oneOf("levels", "daily") }, {
    level: number(27),
    practice: oneOf("on"),
    resume: oneOf("on"),
    seed,
  }),
  formOf({ game: oneOf("lines") }, {
    mode: oneOf("classic", "daily"),
    size: number(13),
    colors: number(8),
    resume: oneOf("on"),
    seed,
  }),
  formOf({ game: oneOf("link", "lines"), board: position }, { seed }),
  formOf({ game: oneOf("link"), mode: oneOf("journey"), stage: number(61) }, { seed }),
  formOf({ game: oneOf("link"), mode: oneOf("shisen") }, {
    size: oneOf("small", "standard", "large"),
    shift: oneOf("down", "none"),
    seed,
  }),
  formOf({ game: oneOf("lines"), mode: oneOf("98", "squares", "blocks") }, { seed }),
);
export const click = fc.oneof(
  formOf({ cell }, { cell, layouts: number(3), seen }),
  formOf({ do: oneOf<string>(...CONTROLS.filter((control) => control !== "resign"), "name") }, {
    name: junk,
    seen,
    auto: oneOf("on"),
  }),
);
export const roomForm = fc.oneof(
  formOf({ game: oneOf("link", "lines") }, {
    name: junk,
    rows: number(12),
    size: number(12),
    seconds: number(400),
  }),
  formOf({ do: oneOf("join", "ready", "wait", "leave", "start", "remove") }, { name: junk, seat: number(3) }),
  formOf({ do: oneOf("add"), pace: oneOf("slow", "even", "fast") }, { name: junk }),
);
export const settings = formOf({}, {
  name: junk,
  theme: oneOf("dark"),
  lang: oneOf("zh-CN"),
  tiles: oneOf("characters"),
});
export const query = formOf({}, {
  lang: oneOf("en", "zh-CN"),
  board: oneOf<string>(...LEADERBOARDS.map(({ leaderboard }) => leaderboard)),
  day: oneOf("2027-01-15", "1970-01-01", "9999-12-31", "0000-01-01"),
  move: number(9),
  play: oneOf("on"),
  back: junk,
  seen,
  code: junk,
});

/** Every field that some route reads, from a form or a query. */
export const FIELD_NAMES = [
  ...new Set([
    ...PUZZLE_NAMES.flatMap((puzzle) => PUZZLES[puzzle].modes.flatMap(({ fields }) => fields)),
    ..."game mode resume day replay move cell layouts seen auto do name restart".split(" "),
    ..."lang keep back play theme tiles speed motion effects music sound was code pace seat".split(" "),
    ..."key token before page confirm".split(" "),
  ]),
];
export const COOKIE_NAMES = [
  ..."player lang theme tiles speed motion effects music".split(" "),
  ...PUZZLE_NAMES.flatMap((puzzle) => [`practice-${puzzle}`, `practice-${puzzle}-keys`]),
];
export const HEADER_NAMES = [
  ..."accept-language accept-encoding content-type idempotency-key lian-patch".split(" "),
  ..."origin referer sec-fetch-site sec-purpose x-forwarded-for x-forwarded-proto".split(" "),
];
/** Headers hold bytes, so text arrives in them escaped, or as its UTF-8. */
export const LONG_HEADER_TEXTS = [
  encodeURIComponent(LONG_TEXTS[0]),
  String.fromCharCode(...new TextEncoder().encode(LONG_TEXTS[0])),
  "zh-CN;q=0.1,".repeat(1300),
  "a" + " ".repeat(15_000) + "a",
  "1.1_".repeat(4000),
];

const headerText = fc.oneof(
  oneOf(...LONG_HEADER_TEXTS),
  oneOf(INJECTED, "%", "%ff", '"', ";q=", "*"),
  fc.string({ maxLength: 20 }),
);
const cookie = fc.tuple(
  oneOf(...COOKIE_NAMES),
  fc.oneof(headerText, cell),
);
export const headers = fc.record({
  "hx-request": oneOf("true"),
  "accept-language": fc.oneof(oneOf("zh"), headerText),
  "cookie": fc.array(cookie, { maxLength: 3 }).map((pairs) => pairs.map((pair) => pair.join("=")).join("; ")),
  "lian-patch": fc.oneof(number(9).map((revision) => `0000000.${revision}`), headerText),
  "idempotency-key": fc.oneof(number(3), headerText),
  "x-forwarded-for": fc.oneof(fc.ipV6(), headerText),
  "x-forwarded-proto": oneOf("https", INJECTED),
}, { requiredKeys: [] });
export const oddHeaders = fc.record({
  "content-type": fc.oneof(
    oneOf("multipart/form-data", "multipart/form-data; boundary=x", "text/plain"),
    headerText,
  ),
  "origin": headerText,
  "accept-encoding": headerText,
}, { requiredKeys: [] });
