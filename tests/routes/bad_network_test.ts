/**
 * A player clicks ahead of the replies, through a bad network, on two instances that restart. A twin of the game gets
 * the same clicks directly, one by one. Both must end alike. `MODEL_CLICKS` and `MODEL_SEED` ask for more, and others.
 */
import assert from "node:assert/strict";
import type { Control } from "../../core/base/puzzle.ts";
import { Random } from "../../core/base/random.ts";
import { findRemovablePair } from "../../core/link/path.ts";
import { createGame } from "../../core/play/create.ts";
import { type AnyView, clickOn } from "../../core/puzzles.ts";
import { viewAfter } from "../support/autoplay.ts";
import { BadNetwork, MISHAPS } from "../support/bad_network.ts";
import { PATIENT } from "../support/faults.ts";
import { anyMove } from "../support/moves.ts";
import { openTestSite } from "../support/site.ts";
import { fields, loggedSteps, newPlayer, storedGame } from "../support/stored.ts";

const CLICKS = Number(Deno.env.get("MODEL_CLICKS") ?? 1500), SEED = Deno.env.get("MODEL_SEED") ?? "1";
const CLICKS_PER_GAME = 150;

const GAMES: [Record<string, string>, Control[]][] = [
  [{ game: "link", mode: "casual", rows: "4", cols: "8", shift: "left" }, [
    "undo",
    "undo",
    "redo",
    "shuffle",
  ]],
  [{ game: "link", rows: "6", cols: "6", shift: "down" }, ["pause", "shuffle", "hint"]],
  [{ game: "lines", size: "7" }, ["undo", "undo", "redo"]],
  [{ game: "lines", board: "1111.22/......./2222.11/......./3333.33/......./1.2.3.." }, ["undo"]],
];

/** What the script keeps of a page. Parsing each reply into a document would take most of the test's time. */
function pictureOf(html: string) {
  const values = (name: string) =>
    Array.from(
      html.matchAll(new RegExp(`<[^<>]* name="${name}"[^<>]*? value="([^"]*)"`, "g")),
      ([, value]) => value,
    );
  const [seen] = values("seen"), [layouts] = values("layouts");
  return { seen, layouts, cells: values("cell"), notice: /data-notice="(\w+)"/.exec(html)?.[1] };
}

/** Does as static/js/queue.js and delivery.js do. */
class Browser {
  readonly queue: { form: URLSearchParams; key: string; sent?: true; notice?: string }[] = [];
  #posts = 0;

  constructor(
    readonly network: BadNetwork,
    readonly url: string,
    public picture: ReturnType<typeof pictureOf>,
  ) {}

  press(name: "cell" | "do", value: string, notice?: string) {
    const { seen, layouts } = this.picture, last = this.queue.at(-1);
    const fits = name === "cell" && last && !last.sent && last.form.has("cell") &&
      last.form.get("seen") === seen &&
      last.form.getAll("cell").length < 32;
    if (!fits) this.queue.push({ form: new URLSearchParams({ seen, layouts }), key: `${this.#posts++}` });
    const post = this.queue.at(-1)!;
    post.form.append(name, value);
    post.notice ??= notice;
  }

  async tryOnce() {
    const [post] = this.queue;
    post.sent = true;
    const response = await this.network.post(this.url, {
      "content-type": "application/x-www-form-urlencoded",
      "hx-request": "true",
      "idempotency-key": post.key,
    }, `${post.form}`);
    const html = await response?.text().catch(() => null);
    if (!html) return;
    assert.equal(response!.status, 200);
    this.picture = pictureOf(html);
    this.queue.shift();
    assert.notEqual(this.picture.notice, "elsewhere");
    if (html.includes('data-status="playing"')) {
      assert.equal(this.picture.notice === "landed", post.notice === "landed");
    }
  }

  async catchUp() {
    while (this.queue.length > 0) await this.tryOnce();
  }
}

/** For each cell that a landing ball was the last to change, the edition in which it did. */
function noteLandings(landings: Map<number, number>, view: AnyView) {
  if (view.puzzle !== "lines" || view.event !== "moved" || !view.move) return;
  const { route, phases } = view.move, firstLanding = phases.findIndex(({ type }) => type === "land");
  for (const cell of [route[0], route[route.length - 1]]) landings.delete(cell);
  phases.forEach(({ balls }, index) => {
    const foreseen = firstLanding < 0 || index < firstLanding;
    for (const [cell] of balls) foreseen ? landings.delete(cell) : landings.set(cell, view.edition);
  });
}

/** A legal move, a slip of the finger, or a button. */
function nextIntents(view: AnyView, controls: Control[], random: Random): (number | Control)[] {
  if (view.status !== "playing") return [view.status === "ready" ? "start" : "resume"];
  if (random.below(8) === 0) return [random.pick(controls)];
  if (random.below(3) === 0) return [random.below(view.board.cells.length)];
  const move = view.puzzle === "link" ? findRemovablePair(view.board) : anyMove(view.board);
  if (view.puzzle === "lines" && random.below(2)) return [move![0], random.below(view.board.cells.length)];
  return move ? [...move] : ["shuffle"];
}

async function playBoth(number: number, tally: Map<string, number>) {
  const count = (what: string, times = 1) => tally.set(what, (tally.get(what) ?? 0) + times);
  const [form, controls] = GAMES[number % GAMES.length], seed = `${SEED} ${number}`;
  const random = Random.fromSeed(seed), luck = Random.fromSeed(`luck ${seed}`);
  using test = await openTestSite({ retryPolicy: PATIENT });
  const create = () => createGame(test.site, newPlayer(), fields({ ...form, seed }));
  const id = await create(), twin = await create();

  const instances = [test.instance(), test.instance()];
  const network = new BadNetwork((request) => {
    if (luck.below(200) === 0) instances[0] = test.instance();
    return luck.pick(instances).app.fetch(request);
  }, luck);
  const url = `http://localhost/g/${id}`;
  const browser = new Browser(network, url, pictureOf(await (await test.app.request(url)).text()));
  const landings = new Map<number, number>();
  let view = await viewAfter(test.site, twin), undoneAt = 0;

  async function press(control: Control) {
    // A second shuffle from one picture counts as the other half of a double click.
    if (control === "shuffle" && browser.picture.layouts !== `${view.edition}`) await browser.catchUp();
    browser.press("do", control);
    view = await viewAfter(test.site, twin, [{ type: control }]);
    if (control === "undo" || control === "redo") undoneAt = view.edition;
  }

  async function click(cell: number) {
    const action = clickOn(view, cell), value = `${action.target}.${action.expected}`;
    const shown = Number(browser.picture.layouts), seen = browser.picture.cells[cell];
    if ((landings.get(cell) ?? 0) > shown) {
      if (undoneAt <= shown && (action.expected > 0 || seen !== value)) {
        count("clicks on a landed ball");
        return browser.press("cell", seen, "landed");
      }
      await browser.catchUp();
    }
    // No one can click a tile that their page does not show.
    if (view.puzzle === "link" && !browser.picture.cells.includes(value)) await browser.catchUp();
    if (browser.queue.length > 0) count("clicks ahead of a reply");
    browser.press("cell", view.puzzle === "link" ? value : browser.picture.cells[cell]);
    view = await viewAfter(test.site, twin, [action]);
    noteLandings(landings, view);
  }

  const isOn = () => view.status !== "won" && view.status !== "over";
  for (let clicks = 0; isOn(); clicks++) {
    for (
      const intent of clicks < CLICKS_PER_GAME ? nextIntents(view, controls, random) : ["resign" as const]
    ) {
      if (!isOn()) break;
      await (typeof intent === "number" ? click(intent) : press(intent));
      count("clicks");
      while (browser.queue.length > 0 && random.below(5) < 2) await browser.tryOnce();
    }
  }
  await browser.catchUp();
  await network.settle();

  async function outcome(id: string) {
    const { state, step, steps, finished } = await storedGame(test.kv, id);
    const log = (await loggedSteps(test.site, id)).map(({ state }) => state);
    return { state, step, steps, finished, log };
  }
  assert.deepEqual(await outcome(id), await outcome(twin), `game ${number} differs from its twin`);
  assert.deepEqual(test.logged, []);
  count("games");
  for (const [mishap, times] of network.met) count(mishap, times);
}

Deno.test("both puzzles, played ahead of the replies on a bad network, end as their undisturbed twins", async () => {
  const tally = new Map<string, number>();
  for (let game = 0; (tally.get("clicks") ?? 0) < CLICKS; game++) await playBoth(game, tally);
  for (const what of [...MISHAPS, "clicks ahead of a reply", "clicks on a landed ball"]) {
    assert.ok(tally.get(what)! >= 10, `too few of: ${what}`);
  }
  if (Deno.env.has("MODEL_CLICKS")) console.log(Object.fromEntries(tally));
});
