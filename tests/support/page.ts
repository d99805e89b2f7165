import assert from "node:assert/strict";
import { parseHTML } from "linkedom";
import { STONE } from "../../core/link/stones.ts";

// deno-lint-ignore no-explicit-any
type Dom = any;

const parse = (html: string): Dom => (parseHTML(html) as Dom).document;

/** An answer of the app. Its HTML is parsed when a test first looks into it. */
export class Page {
  /** The HTML as it was sent, or the page and the patch that make this one. */
  readonly #source: string | { before: Page; patch: Page };
  #document?: Dom;

  constructor(readonly response: Response, source: string | { before: Page; patch: Page }) {
    this.#source = source;
  }

  get html(): string {
    return typeof this.#source === "string" ? this.#source : this.document.toString();
  }

  get document(): Dom {
    const source = this.#source;
    return this.#document ??= typeof source === "string"
      ? parse(source)
      : source.before.#patched(source.patch);
  }

  static async of(response: Response) {
    return new Page(response, await response.text());
  }

  get isPatch() {
    return this.find("#game")?.hasAttribute("data-patch") ?? false;
  }

  /** This page's `#game` once htmx has swapped in the reply to a click. This page itself stays as it is. */
  after(reply: Page) {
    if (!reply.isPatch) return reply;
    const page = new Page(reply.response, { before: this, patch: reply });
    page.#document = this.#patched(reply);
    return page;
  }

  /** Copying a board is slow, so the new document takes this page's elements. This page rebuilds its own on demand. */
  #patched(patch: Page): Dom {
    const document = parse(""), game = patch.find("#game").cloneNode();
    game.removeAttribute("data-patch");
    game.append(...this.find("#game").childNodes);
    document.append(game);
    for (const partial of patch.all("hx-partial")) {
      const selector = partial.getAttribute("hx-target"), target = document.querySelector(selector);
      assert.ok(target, `The patch names ${selector}, which the game does not have`);
      target.replaceWith(...partial.childNodes);
    }
    this.#document = patch.#document = undefined;
    return document;
  }

  get code() {
    return this.response.status;
  }

  find(selector: string) {
    return this.document.querySelector(selector);
  }

  all(selector: string) {
    return [...this.document.querySelectorAll(selector)];
  }

  text(selector: string): string {
    const element = this.find(selector);
    assert.ok(element, `Nothing matches ${selector} in the ${this.code} answer`);
    return element.textContent.replace(/\s+/g, " ").trim();
  }

  /** An attribute of `#game`, without its `data-`. */
  data(name: string): string | null {
    const game = this.find("#game");
    assert.ok(game, `No #game in the ${this.code} answer: ${this.html.slice(0, 200)}`);
    return game.getAttribute(`data-${name}`);
  }

  get status() {
    return this.data("status");
  }

  get score() {
    return Number(this.data("score"));
  }

  get ranked() {
    return this.data("ranked") !== null;
  }

  /** The hidden field that says which screen this page is, and what it has seen. */
  get seen(): string {
    return this.find("#seen").getAttribute("value");
  }

  get path(): string | undefined {
    return this.find("[data-path]")?.getAttribute("data-path");
  }

  get board() {
    const rows = Number(this.data("rows")), cols = Number(this.data("cols"));
    const cells = new Uint8Array(rows * cols);
    for (const cell of this.all("#game [data-cell][data-kind]")) {
      cells[Number(cell.getAttribute("data-cell"))] = Number(cell.getAttribute("data-kind"));
    }
    for (const stone of this.cells("[data-stone]")) cells[stone] = STONE;
    return { rows, cols, cells };
  }

  /** The board as a typed position. */
  get position() {
    const { cols, cells } = this.board;
    return [...cells].map((kind, i) =>
      (i && i % cols === 0 ? "/" : "") + (kind === STONE ? "#" : kind ? kind.toString(36) : ".")
    )
      .join("");
  }

  /** The cells that match, such as `[aria-pressed]` or `[data-hint]`. */
  cells(selector: string) {
    return this.all(`[data-cell]${selector}`).map((cell) => Number(cell.getAttribute("data-cell")));
  }

  get selected() {
    return this.cells('[aria-pressed="true"]');
  }

  /** What a browser posts when these cells of this page are clicked. */
  clicking(...cells: number[]) {
    const form = this.hiddenFields("#play");
    for (const cell of cells) form.append("cell", this.find(`[data-cell="${cell}"]`).getAttribute("value"));
    return form;
  }

  hiddenFields(within: string) {
    const inputs = this.all(`${within} input[type=hidden]`);
    return new URLSearchParams(
      inputs.map((input) => [input.getAttribute("name"), input.getAttribute("value")]),
    );
  }
}
