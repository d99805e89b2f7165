import assert from "node:assert/strict";
import { parseHTML } from "linkedom";
import { STONE } from "../../core/link/stones.ts";

/** An answer of the app, with its HTML parsed. */
export class Page {
  readonly document;

  constructor(readonly response: Response, readonly html: string) {
    // deno-lint-ignore no-explicit-any
    this.document = (parseHTML(html) as any).document;
  }

  static async of(response: Response) {
    return new Page(response, await response.text());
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
