import assert from "node:assert/strict";
import { looksAlike } from "../../../core/names/spelling.ts";
import { judgeName, shownName } from "../../../core/names/verdict.ts";
import { OBSCENE, ORDINARY, RESERVED } from "./samples.ts";

const judgedOtherThan = (verdict: string, names: string[]) =>
  names.filter((name) => judgeName(name) !== verdict);

for (const [language, names] of Object.entries(ORDINARY)) {
  Deno.test(`ordinary names and words pass: ${language}`, () => {
    assert.deepEqual(judgedOtherThan("acceptable", names), []);
  });
}

for (const [language, names] of Object.entries(OBSCENE)) {
  Deno.test(`obscene names are refused, also in disguise: ${language}`, () => {
    assert.deepEqual(judgedOtherThan("obscene", names), []);
  });
}

Deno.test("a real name passes in small letters and in capitals", () => {
  const names = [
    "Dick Smith",
    "Philip K. Dick",
    "Dick Van Dyke",
    "Kike García",
    "Semen Petrov",
    "Li Fuk Wing",
    "Fagin",
  ];
  const cased = names.flatMap((name) => [name, name.toLowerCase(), name.toUpperCase()]);
  assert.deepEqual(judgedOtherThan("acceptable", cased), []);
});

Deno.test("a name cannot pass for the staff, an anonymous player, a computer, a recording or a numbered seat", () => {
  assert.deepEqual(judgedOtherThan("reserved", RESERVED), []);
});

Deno.test("an invisible character anywhere in a name leaves its verdict as it is", () => {
  for (const name of ["Scunthorpe", "shit", "傻逼", "曹操", "хуй", "địt", "Anonymous", "Player 3"]) {
    for (const invisible of "\u200c\u200d\u2060\u00ad\ufe0f\u034f\u{e0041}") {
      for (let i = 0; i <= name.length; i++) {
        assert.equal(judgeName(name.slice(0, i) + invisible + name.slice(i)), judgeName(name));
      }
    }
  }
});

Deno.test("a stored name that fails is shown as the empty name", () => {
  assert.deepEqual(["Ann", "", "sh1t", "Computer"].map(shownName), ["Ann", "", "", ""]);
});

Deno.test("names look alike if only case, invisible characters or look-alike letters part them", () => {
  const alike = [["Ann", "A\u200dnn\ufe0f"], ["Ann", "Аnn"], ["Ann", "ann"], ["Bill", "BiII"], [
    "Ann",
    "Ａｎｎ",
  ], ["Lê", "Le\u0302"]];
  const different = [["Ann", "Anna"], ["Lan", "Lân"], ["Mai", "Mal"], ["小明", "小名"], ["🐼", "🐨"]];
  assert.deepEqual([...alike, ...different].filter(([one, other]) => looksAlike(one, other)), alike);
});
