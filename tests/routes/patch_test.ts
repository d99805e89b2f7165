import assert from "node:assert/strict";
import { emptyCells, filledCells } from "../../core/base/grid.ts";
import { CONTROLS } from "../../core/base/puzzle.ts";
import { Random } from "../../core/base/random.ts";
import { findRemovablePair } from "../../core/link/path.ts";
import { Page } from "../support/page.ts";
import { openTestSite } from "../support/site.ts";
import { type Form, HTMX } from "../support/visitor.ts";

/** Does to a page what htmx does with a reply, and says whether that was a patch. */
function swap(page: Page, reply: Page) {
  const game = page.find("#game"), fresh = reply.find("#game");
  if (!fresh.hasAttribute("data-patch")) return game.outerHTML = fresh.outerHTML, false;
  for (const { name } of [...game.attributes]) game.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (name !== "data-patch") game.setAttribute(name, value);
  for (const partial of reply.all("hx-partial")) {
    page.find(partial.getAttribute("hx-target")).outerHTML = partial.innerHTML;
  }
  return true;
}

/** The markup, without what a patch rightly leaves: a clock and an alarm that run by themselves, and spent effects. */
function outline(node: Page["document"], whole: Page): unknown {
  if (!node.attributes) return node.textContent.trim();
  const spent = node.id.includes("-slot-") && !whole.find(`#${node.id} *`);
  if (spent || node.matches(".clock.running, #refresher")) return node.tagName;
  const attributes = [...node.attributes].map(({ name, value }) => `${name}=${value}`).sort();
  return [
    node.tagName,
    attributes,
    [...node.childNodes].map((child) => outline(child, whole)).filter(Boolean),
  ];
}

/** Mostly a legal move, as one post or two; otherwise any cell or any control. */
function postsOn(page: Page, random: Random): Form[] {
  const pressing = (
    control: string,
  ) => [new URLSearchParams([...page.hiddenFields("#play"), ["do", control]])];
  if (page.status !== "playing") {
    return pressing({ ready: "start", paused: "resume" }[page.status!] ?? "next");
  }
  if (random.below(4) === 0) return pressing(random.pick(CONTROLS.filter((control) => control !== "resign")));
  const { board } = page;
  const move = page.data("next") === null
    ? findRemovablePair(board)
    : [random.pick(filledCells(board)), random.pick(emptyCells(board))];
  const cells = move && random.below(4) > 0 ? [...move] : [random.below(board.cells.length)];
  return random.below(2) ? [page.clicking(...cells)] : cells.map((cell) => page.clicking(cell));
}

const GAMES: Record<string, string | number>[] = [
  { game: "link", rows: 6, cols: 8, seed: "patch" },
  { game: "link", mode: "casual", rows: 6, cols: 6, shift: "inward", seed: "patch" },
  { game: "lines", size: 7, seed: "patch" },
  { game: "lines" },
];

for (const form of GAMES) {
  Deno.test(`a patched page equals the whole page after every action: ${new URLSearchParams(Object(form))}`, async () => {
    using site = await openTestSite();
    const visitor = site.visitor(), random = Random.fromSeed(JSON.stringify(form));
    let patches = 0;
    for (let actions = 0; actions < 70;) {
      const { url, page: first } = await visitor.create(form), page = new Page(first.response, first.html);
      while (actions++ < 70 && !page.find("#result")) {
        for (const post of postsOn(page, random)) {
          site.clock.now += random.pick([0, 200, 3000]);
          const reply = await visitor.post(url, post, { ...HTMX, "lian-patch": page.data("shown")! });
          if (swap(page, reply)) patches++;
          // Why a click missed is told once, and a later page does not repeat it.
          if (page.data("notice") === "landed") continue;
          const whole = await visitor.get(`${url}?seen=${page.seen}`, HTMX);
          assert.deepEqual(
            outline(page.find("#game"), whole),
            outline(whole.find("#game"), whole),
            `${post}`,
          );
        }
      }
    }
    assert.ok(patches > 30, `${patches} patches`);
  });
}

Deno.test("a selection's patch holds its cell, the notice and what the page has seen, and nothing else", async () => {
  using site = await openTestSite();
  const visitor = site.visitor(), game = await visitor.start({ game: "link" });
  const headers = { ...HTMX, "lian-patch": game.page.data("shown")! };
  const patch = await visitor.post(game.url, game.page.clicking(5), headers);
  assert.deepEqual(patch.all("hx-partial").map((part) => part.getAttribute("hx-target")), [
    "#board-5",
    "#seen",
    "#notice",
  ]);
  assert.equal((await visitor.post(game.url, game.page.clicking(5), headers)).cells("").length, 160);
});
