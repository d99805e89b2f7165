import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, normalize } from "node:path";
import { PUZZLE_NAMES } from "../core/puzzles.ts";
import { ROOT } from "./support/server.ts";

const paths = ["core", "views", "routes"].flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" }).map((path) => join(folder, path))
).filter((path) => /\.tsx?$/.test(path));

/** Each file's code, without its comments. */
const SOURCES = new Map(["main.ts", ...paths].map((path) => [
  path,
  readFileSync(join(ROOT, path), "utf8").replace(/\/\*[^]*?\*\/|^\s*\/\/.*$/gm, ""),
]));

/** Imports of types count too. */
const IMPORTS = new Map([...SOURCES].map(([path, code]) => [
  path,
  [...code.matchAll(/from "(\.[^"]*\.tsx?)"/g)].map(([, other]) => normalize(join(dirname(path), other))),
]));

/** A file may import from its own folder and from the layers before its own, but not from a folder beside its own. */
const LAYERS = [
  ["core/base/"],
  PUZZLE_NAMES.map((puzzle) => `core/${puzzle}/`),
  ["core/puzzles.ts", "core/names/"],
  ["core/store/", "core/analysis/", "core/host/"],
  ["core/play/"],
  ["core/leaderboards/"],
  ["core/players/"],
  ["core/match/"],
  ["core/rooms/", "core/challenges/", "core/reviews/", "core/moderation/"],
  ["core/owner/", "core/play_now/", "core/lines_trainer/"],
  ["core/site.ts"],
  ["core/play/site.ts"],
  ["core/admin/", "views/"],
  ["routes/"],
  ["main.ts"],
];

function placeOf(path: string) {
  const folder = LAYERS.flat().findLast((start) => path.startsWith(start));
  assert.ok(folder, `${path} lies in no layer`);
  return { folder, layer: LAYERS.findIndex((folders) => folders.includes(folder)) };
}

Deno.test("imports run one way through the layers", () => {
  const wrong = [...IMPORTS].flatMap(([path, imports]) =>
    imports.filter((other) => {
      const from = placeOf(path), to = placeOf(other);
      return to.folder !== from.folder && to.layer >= from.layer;
    }).map((other) => `${path} → ${other}`)
  );
  assert.deepEqual(wrong, []);
});

Deno.test("no imports make a cycle", () => {
  const done = new Set<string>();
  function visit(path: string, trail: string[]) {
    assert.ok(!trail.includes(path), [...trail.slice(trail.indexOf(path)), path].join(" → "));
    if (done.has(path)) return;
    for (const other of IMPORTS.get(path)!) visit(other, [...trail, path]);
    done.add(path);
  }
  for (const path of IMPORTS.keys()) visit(path, []);
  assert.equal(done.size, SOURCES.size);
});

const ANY_PUZZLE = PUZZLE_NAMES.join("|");
/** A puzzle's own files, its art, and the tables that list the puzzles' parts. */
const MAY_NAME_A_PUZZLE = new RegExp(
  `/(${ANY_PUZZLE})[/._]|/puzzles\\.tsx?$|^views/art/|^views/messages/|^routes/app\\.ts$`,
);

Deno.test("no shared file names a puzzle", () => {
  const naming = new RegExp(`["'\`/](${ANY_PUZZLE})["'\`/-]|\\bt\\.(${ANY_PUZZLE})\\b`);
  const shared = [...SOURCES].filter(([path]) => !MAY_NAME_A_PUZZLE.test(path));
  assert.ok(shared.length > 50);
  assert.deepEqual(shared.filter(([, code]) => naming.test(code)).map(([path]) => path), []);
});

Deno.test("only the process and the store know Deno", () => {
  const knowing = [...SOURCES].filter(([, code]) => /\bDeno\./.test(code)).map(([path]) => path);
  assert.deepEqual(knowing.filter((path) => !/^(main\.ts|core\/(store|host|admin)\/)/.test(path)), []);
});

const IMPURE = /Date\.now|new Date\(\)|Math\.random|performance\.|from "hono/;

Deno.test("the puzzles' rules read no clock and no random number of the machine's", () => {
  const rules = [...SOURCES].filter(([path]) => new RegExp(`^core/(${ANY_PUZZLE})/`).test(path));
  assert.deepEqual(rules.filter(([, code]) => IMPURE.test(code)).map(([path]) => path), []);
});

Deno.test("games know nothing of matches or rooms, not even through other files", () => {
  const reached = new Set([...SOURCES.keys()].filter((path) => placeOf(path).folder === "core/play/"));
  assert.ok(reached.has("core/play/click.ts"));
  for (const path of reached) for (const other of IMPORTS.get(path)!) reached.add(other);
  assert.deepEqual([...reached].filter((path) => /^core\/(match|rooms)\//.test(path)), []);
});

Deno.test("a match is a pure value: it imports only types, and uses no site, store, clock or chance", () => {
  const code = SOURCES.get("core/match/match.ts")!;
  assert.deepEqual(code.match(/^import (?!type ).*/gm), null);
  assert.doesNotMatch(code, IMPURE);
  assert.doesNotMatch(code, /\b(Site|Store|Transaction|Promise|async|crypto|setTimeout)\b/);
});
