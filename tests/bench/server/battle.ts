import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { isAttack, type Item } from "../../../core/base/combat.ts";
import { emptyBoard } from "../../../core/base/grid.ts";
import { findRemovablePair } from "../../../core/link/path.ts";
import type { listen } from "../../support/rooms.ts";
import { HTMX, type Send } from "../../support/visitor.ts";

interface Racer {
  url: string;
  send: Send;
  stream: Awaited<ReturnType<typeof listen>>;
}

const CELL = /data-cell="(\d+)" +value="([\d.]+)"(?: +data-kind="(\d+)")?/g;

/** A racer's page. It reads replies with patterns, since parsing them would cost more than the server's work. */
class Screen {
  readonly board = emptyBoard(8, 12);
  readonly values: string[] = [];
  game = "";
  #queue: Promise<unknown> = Promise.resolve();

  constructor(readonly racer: Racer) {}

  data(name: string) {
    return new RegExp(` data-${name}="([^"]*)"`).exec(this.game)?.[1];
  }

  /** Requests wait for each other, as a page's do. Without a form, it fetches the game. */
  request(form?: Record<string, string>) {
    return this.#queue = this.#queue.then(async () => {
      const headers = {
        ...HTMX,
        "lian-patch": this.data("shown") ?? "",
        "idempotency-key": crypto.randomUUID(),
      };
      const send = () =>
        this.racer.send(this.racer.url, {
          headers,
          ...form && { method: "POST", body: new URLSearchParams(form) },
        });
      let reply = await send();
      while (reply.status === 503) reply = await reply.text().then(() => sleep(200)).then(send);
      assert.equal(reply.status, 200);
      const html = await reply.text();
      this.game = /<div id="game"[^>]*>/.exec(html)![0];
      for (const [, cell, value, kind] of html.matchAll(CELL)) {
        this.board.cells[Number(cell)] = Number(kind ?? 0);
        this.values[Number(cell)] = value;
      }
    });
  }
}

/**
 * Each racer removes pairs, uses every item at once, and aims at the next seat. A delay runs from the sending of an
 * attack until its target's page has heard of it and fetched the board.
 */
export async function battle(
  racers: Racer[],
  pairs: number,
  moveMs: number,
  delays: number[],
  clicks: number[],
) {
  const screens = racers.map((racer) => new Screen(racer)), sentAt: number[][] = racers.map(() => []);

  async function follow(own: number) {
    for (let event; (event = await racers[own].stream.nextEvent()) !== null;) {
      if (!event.includes("event: board")) continue;
      const sent = sentAt[own].splice(0);
      screens[own].request().then(() => delays.push(...sent.map((at) => performance.now() - at)));
    }
  }

  async function play(own: number) {
    const screen = screens[own], target = (own + 1) % racers.length;
    await screen.request();
    const start = performance.now() + 1000 + Math.random() * moveMs;
    for (let n = 0; n < pairs; n++) {
      for (
        const [half, value] of findRemovablePair(screen.board)!.map((cell) => screen.values[cell]).entries()
      ) {
        await sleep(Math.max(0, start + (n + half / 2) * moveMs - performance.now()));
        const sent = performance.now();
        await screen.request({ cell: value });
        clicks.push(performance.now() - sent);
      }
      const [item] = screen.data("items")!.split(" ") as Item[];
      if (!item) continue;
      if (isAttack(item)) sentAt[target].push(performance.now());
      await screen.request({ do: "use", item, target: `${target + 1}` });
      if (isAttack(item) && screen.data("notice") === "itemRefused") sentAt[target].pop();
    }
  }

  const following = racers.map((_, own) => follow(own));
  await Promise.all(racers.map((_, own) => play(own)));
  for (let waits = 0; sentAt.flat().length > 0; waits++) {
    assert.ok(waits < 100, "An attack never reached its target's page");
    await sleep(100);
  }
  await Promise.all(screens.map((screen) => screen.request()));
  await Promise.all(racers.map(({ stream }) => stream[Symbol.asyncDispose]()));
  await Promise.all(following);
}
