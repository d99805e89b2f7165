import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { CHAPTERS } from "../../core/link/journey/stages.ts";
import { CHAPTER_SETS, STARS_TO_UNLOCK } from "../../core/link/journey/tile_sets.ts";
import { MAX_KINDS } from "../../core/link/state.ts";
import { PICTURE_SETS } from "../../views/art/picture_sets.ts";
import * as pictures from "../../views/art/pictures.ts";
import { TILE_SHEETS } from "../../views/link/pieces.ts";
import { charactersFrom } from "../../views/messages/picture_words.ts";
import { CATALOGUES } from "../../views/ui.ts";

const SETS = Object.entries(PICTURE_SETS);

Deno.test("every chapter has a set, and each is unlocked the same number of stars after the last, as Help says", () => {
  assert.deepEqual(CHAPTER_SETS, CHAPTERS);
  const stars = Object.values(STARS_TO_UNLOCK);
  assert.equal(new Set(stars.slice(1).map((needed, index) => needed - stars[index])).size, 1);
});

Deno.test("every set has a different picture for each kind, and every picture is in a set", () => {
  for (const [set, names] of SETS) {
    assert.equal(names.length, MAX_KINDS, set);
    assert.equal(new Set(names.map((name) => pictures[name].body)).size, MAX_KINDS, set);
  }
  assert.deepEqual(new Set(SETS.flatMap(([, names]) => names)), new Set(Object.keys(pictures)));
});

Deno.test("no two sets share more than a quarter of their pictures", () => {
  for (const [index, [set, names]] of SETS.entries()) {
    for (const [other, others] of SETS.slice(index + 1)) {
      const shared = names.filter((name) => others.includes(name));
      assert.ok(shared.length <= MAX_KINDS / 4, `${set} and ${other}: ${shared}`);
    }
  }
});

Deno.test("in every language, each tile of a set has a name and a one-character label of its own", () => {
  for (const [language, { link }] of Object.entries(CATALOGUES)) {
    for (const [set, tiles] of Object.entries(link.pictureSets)) {
      for (const words of [tiles.map(({ name }) => name), tiles.map(({ label }) => label)]) {
        assert.deepEqual(
          words.filter((word, index) => words.indexOf(word) < index),
          [],
          `${language} ${set}`,
        );
      }
      assert.ok(tiles.every(({ name, label }) => /^[^<>&"]+$/.test(name) && label.length === 1));
    }
  }
});

Deno.test("a Chinese label is the last telling character of its name that is still free", () => {
  assert.equal(charactersFrom(["兔子", "公鸡", "火鸡", "斧头"]), "兔鸡火斧");
});

Deno.test("a chapter's set is a small download", () => {
  for (const set of CHAPTER_SETS) assert.ok(gzipSync(TILE_SHEETS[set].content).length < 32_000, set);
});
