import assert from "node:assert/strict";
import { inTime } from "./deadline.ts";
import { Page } from "./page.ts";

export type Form = Record<string, string | number> | URLSearchParams;
type Headers = Record<string, string>;
/** `app.request`, or `fetch` against a real server. */
export type Send = (path: string, init: RequestInit) => Response | Promise<Response>;

export const HTMX = { "hx-request": "true" };

/** One browser: it keeps its cookies, and follows no redirect. */
export class Visitor {
  readonly cookies = new Map<string, string>();

  constructor(readonly send: Send) {}

  async request(path: string, init: RequestInit, headers: Headers) {
    const cookie = [...this.cookies].map((pair) => pair.join("=")).join("; ");
    const sending = this.send(path, { ...init, redirect: "manual", headers: { cookie, ...headers } });
    const response = await inTime(`${path} was answered`, Promise.resolve(sending));
    for (const line of response.headers.getSetCookie()) {
      const [name, value] = line.split(";")[0].split("=");
      this.cookies.set(name, value);
    }
    return inTime(`the answer from ${path} ended`, Page.of(response));
  }

  get(path: string, headers: Headers = {}) {
    return this.request(path, {}, headers);
  }

  post(path: string, form: Form, headers: Headers = {}) {
    const body = form instanceof URLSearchParams ? form : new URLSearchParams(form as Record<string, string>);
    return this.request(path, { method: "POST", body }, headers);
  }

  async create(form: Form) {
    const answer = await this.post("/games", form);
    assert.equal(answer.code, 303, answer.find("main")?.textContent);
    const game = new Game(this, answer.response.headers.get("location")!);
    await game.reload();
    return game;
  }

  /** Creates a game, and starts it if it waits for that. */
  async start(form: Form) {
    const game = await this.create(form);
    if (game.page.status === "ready") await game.press("start");
    return game;
  }
}

/** The most posts in one game. It fails a test whose game never ends, which would otherwise loop for ever. */
const MOST_POSTS = 5000;

/** A game, played as our page plays it. */
export class Game {
  /** What the player sees: the whole page after `reload`, and `#game` with the reply swapped in after a post. */
  page!: Page;
  #posts = 0;

  constructor(readonly visitor: Visitor, readonly url: string) {}

  get id() {
    return this.url.slice("/g/".length);
  }

  async reload() {
    return this.page = succeeded(await this.visitor.get(this.url));
  }

  /** Posts with the headers that our script adds: a new key, and what the page shows. */
  async send(form: Form) {
    assert.ok(++this.#posts <= MOST_POSTS, `The game goes on after ${MOST_POSTS} posts`);
    const shown: Page | undefined = this.page;
    const reply = await this.visitor.post(this.url, form, {
      ...HTMX,
      "idempotency-key": crypto.randomUUID(),
      "lian-patch": shown?.find("#game")?.getAttribute("data-shown") ?? "",
    });
    succeeded(reply);
    return this.page = shown?.after(reply) ?? reply;
  }

  /** Posts as a simple program does: with no key, and for the whole of `#game`. */
  async sendPlain(form: Form) {
    return this.page = succeeded(await this.visitor.post(this.url, form, HTMX));
  }

  /** Presses a button, with the hidden field that the page's form would send. */
  press(control: string) {
    const seen = this.page?.find("#seen")?.getAttribute("value");
    return this.send({ ...seen && { seen }, do: control });
  }

  /** One post for each cell, each from the answer to the one before. */
  async click(...cells: number[]) {
    for (const cell of cells) await this.send(this.page.clicking(cell));
    return this.page;
  }
}

function succeeded(page: Page) {
  assert.equal(page.code, 200, page.html.slice(0, 300));
  return page;
}
