import assert from "node:assert/strict";
import { RATE_LIMITS } from "../../routes/middleware/limits.ts";
import { visitorAt, winBasic } from "./leaderboards.ts";
import { ADMIN_TOKEN, signedInOwner } from "./owner.ts";
import type { Page } from "./page.ts";
import { dataOf } from "./players.ts";
import { openTestSite, type TestSite } from "./site.ts";
import type { Visitor } from "./visitor.ts";

/** A site with its rate limits on, and an owner who has signed in. */
export async function openModeratedSite(options: Parameters<typeof openTestSite>[0] = {}) {
  const test = await openTestSite({ adminToken: ADMIN_TOKEN, rateLimits: RATE_LIMITS, ...options });
  return Object.assign(test, { owner: await signedInOwner(test) });
}

/** A named player who has won Basic. Under 24 seconds the result is held. */
export async function rankedPlayer(test: TestSite, name: string, seconds = 100, address = "192.0.2.1") {
  const visitor = visitorAt(test, address);
  await visitor.post("/me", { name });
  const game = await winBasic(test, visitor, seconds);
  return { visitor, game, replay: game.replay, id: (await dataOf(visitor)).id as string };
}

/** Presses a button of one of the owner's pages, and gives the page that follows. */
export async function press(owner: Visitor, page: Page, action: string, within = "") {
  const button = page.find(`${within} button[value="${action}"]`);
  assert.ok(button, `The page has no ${action} button`);
  const fields = [...button.closest("form").querySelectorAll("input")].map((
    input,
  ) => [input.name, input.value]);
  return await decide(owner, { ...Object.fromEntries(fields), do: action });
}

export async function decide(owner: Visitor, form: Record<string, string>) {
  const answer = await owner.post("/admin/queue", form);
  assert.equal(answer.code, 303, answer.find("main")?.textContent);
  return await owner.get(answer.response.headers.get("location")!);
}

export async function listedNames(visitor: Visitor, query = "board=link-basic") {
  return (await visitor.get(`/scores?${query}`)).all("[data-score] bdi").map((name) => name.textContent);
}
