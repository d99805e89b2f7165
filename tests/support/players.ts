import assert from "node:assert/strict";
import { winLink } from "./autoplay.ts";
import type { Page } from "./page.ts";
import type { TestSite } from "./site.ts";
import type { Form, Visitor } from "./visitor.ts";

/** A ranked game of Lines that scores nothing unless it is played. */
export const LINES = { game: "lines" };

/** Wins a typed board of one pair. */
export async function winAPair(visitor: Visitor) {
  const game = await visitor.start({ game: "link", board: "11" });
  await game.click(0, 1);
  return game;
}

/** A game that has a move, and is not over. */
export async function beginAGame(visitor: Visitor, form: Form = {}) {
  const game = await visitor.start({ game: "link", board: "1122/3344", ...form });
  await game.click(0, 1);
  return game;
}

export async function deviceLink(visitor: Visitor, form: Form = {}) {
  return new URL((await visitor.post("/me/devices", form)).text("samp")).pathname;
}

export async function recoveryKey(visitor: Visitor) {
  return (await visitor.post("/me/recovery", {})).text("#recovery-key samp");
}

export async function linkDevice(host: Visitor, guest: Visitor) {
  assert.equal((await guest.post(await deviceLink(host), {})).code, 303);
}

/** The values of an attribute on every page of a list. */
export async function acrossPages(visitor: Visitor, path: string, selector: string, attribute: string) {
  const values: string[] = [];
  for (let next: string | undefined = path; next;) {
    const page: Page = await visitor.get(next);
    values.push(...page.all(selector).map((element) => element.getAttribute(attribute)));
    next = page.find("[rel=next]")?.getAttribute("href");
  }
  return values;
}

export async function historyOf(visitor: Visitor) {
  return (await acrossPages(visitor, "/me", "[data-score]", "data-score")).map(Number);
}

export function gamesToContinue(visitor: Visitor) {
  return acrossPages(visitor, "/", ".waiting-game a", "href");
}

export async function dataOf(visitor: Visitor) {
  return JSON.parse((await visitor.get("/me/export")).html);
}

/** A player with this name, who has won a ranked game. */
export async function winner(test: TestSite, name: string, mode = "basic") {
  const visitor = test.visitor();
  await visitor.post("/me", { name });
  const game = await visitor.create({ game: "link", mode });
  return { visitor, game, ...await winLink(test.site, game.id) };
}

export async function namesOn(visitor: Visitor, board: string) {
  const page = await visitor.get(`/scores?board=${board}`);
  return page.all("tbody tr").map((row) =>
    row.children[1].textContent.match(/[a-z]+/gi).slice(0, 2).join(" ")
  );
}
