import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { ballPicturesCss, plainBallsCss } from "../../views/art/balls.ts";
import { brush } from "../../views/art/mahjong/brush.ts";
import { CATALOGUES } from "../../views/ui.ts";
import { mahjongPicturesCss } from "../../views/art/mahjong/tiles.ts";
import { stoneCss } from "../../views/art/stone.ts";
import { tilePicturesCss } from "../../views/art/tiles.ts";

const pictures = (css: string) =>
  [...css.matchAll(/svg\+xml,([^"]+)"/g)].map(([, svg]) => decodeURIComponent(svg));
const selectors = (css: string) => css.match(/^.+(?= \{ background-image)/gm);

Deno.test("the mahjong set has a different face for every kind, and needs no font", () => {
  const css = mahjongPicturesCss();
  assert.deepEqual(selectors(css), selectors(tilePicturesCss()));
  assert.equal(new Set(pictures(css)).size, 40);
  for (const picture of pictures(css)) assert.doesNotMatch(picture, /<text|NaN|Infinity|undefined/);
});

Deno.test("dots and bamboo show as many pips as their rank", () => {
  const pips = pictures(mahjongPicturesCss()).map((picture) => picture.split("<use").length - 1);
  const names = CATALOGUES.en.link.mahjong.map(({ name }) => name);
  const pipsOf = (name: string) => pips[names.indexOf(name)];
  for (let rank = 2; rank <= 9; rank++) {
    assert.deepEqual([pipsOf(`${rank}-Dot`), pipsOf(`${rank}-Bamboo`)], [rank, rank]);
  }
});

Deno.test("the 21 kinds of a small deal have every wind and dragon", () => {
  const dealt = CATALOGUES.en.link.mahjong.slice(0, 21).map(({ name }) => name);
  const honors = ["East", "South", "West", "North", "Red-Dragon", "Green-Dragon", "White-Dragon"];
  assert.deepEqual(honors.filter((name) => !dealt.includes(name)), []);
});

Deno.test("a level stroke of even width is a bar with round ends", () => {
  assert.equal(
    brush("red", "10,50,8 50,50,8 90,50,8"),
    '<path fill="red" d="M10 46q40 0 80 0a1 1 0 0 1 0 8q-40 0-80 0a1 1 0 0 1 0-8"/>',
  );
});

Deno.test("each mahjong face has a name and a label of its own in each language", () => {
  for (const { link: { mahjong } } of Object.values(CATALOGUES)) {
    for (const words of [mahjong.map(({ name }) => name), mahjong.map(({ label }) => label)]) {
      assert.deepEqual([words.length, new Set(words).size], [40, 40]);
    }
    assert.doesNotMatch(mahjong.map(({ label }) => label).join(""), /[<>&"\s]/);
  }
});

Deno.test("plain balls override every usual ball, and have no symbol", () => {
  assert.deepEqual(selectors(plainBallsCss()), selectors(ballPicturesCss()));
  assert.equal(new Set(pictures(plainBallsCss())).size, 7);
  assert.doesNotMatch(pictures(plainBallsCss()).join(), /<path/);
});

Deno.test("the mahjong set and the stone stay light", () => {
  assert.ok(gzipSync(mahjongPicturesCss()).length < 7000);
  assert.ok(stoneCss().length < 600);
});
