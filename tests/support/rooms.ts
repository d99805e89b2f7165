import assert from "node:assert/strict";
import { Page } from "./page.ts";
import type { ManualTimers } from "./timers.ts";
import { type Form, Game, type Send, type Visitor } from "./visitor.ts";

/** A board that four pairs clear. */
export const TINY = { game: "link", rows: 2, cols: 4, kinds: 2, seconds: 120 };

export async function openRoom(host: Visitor, form: Form = TINY) {
  const answer = await host.post("/rooms", form);
  assert.equal(answer.code, 303, answer.find("main")?.textContent);
  return answer.response.headers.get("location")!;
}

export async function act(visitor: Visitor, url: string, action: string, fields = {}) {
  const answer = await visitor.post(url, { do: action, ...fields });
  assert.equal(answer.code, 303, answer.find("main")?.textContent);
}

/** A room with these people in its seats, the first as its host. */
export async function gather(site: { visitor(): Visitor }, names: string[], form: object = TINY) {
  const people = names.map(() => site.visitor());
  const url = await openRoom(people[0], { ...form, name: names[0] });
  for (let i = 1; i < names.length; i++) await act(people[i], url, "join", { name: names[i] });
  return { url, people };
}

export async function getReady(url: string, people: Visitor[]) {
  for (const person of people) await act(person, url, "ready");
}

/** A racer's game, as their page of the room shows it. */
export async function gameIn(visitor: Visitor, url: string) {
  const page = await visitor.get(url), game = new Game(visitor, page.find("#play").getAttribute("action"));
  game.page = page;
  return game;
}

/** Gathers people, and turns the clock to the start of their first round. */
export async function startRace(
  site: { visitor(): Visitor; clock: { now: number } },
  names: string[],
  form: object = TINY,
) {
  const { url, people } = await gather(site, names, form);
  await getReady(url, people);
  site.clock.now += 3000;
  return { url, people, games: await Promise.all(people.map((person) => gameIn(person, url))) };
}

export const statusOf = (page: Page) => page.find("#room").getAttribute("data-status");

/** One number of each seat, such as `place`. It is null where a seat has none. */
export function ofSeats(page: Page, name: string) {
  return page.all("[data-seat]").map((seat) => seat.getAttribute(`data-${name}`)).map((value) =>
    value === null ? null : Number(value)
  );
}

/** A stream that sends nothing wanted for this long fails its test. */
const DEADLINE_MS = 30_000;
/** Longer than any room's poll, and shorter than a heartbeat. */
const POLL_MS = 2500;

/**
 * A room's stream, read one event at a time. Open it with `await using`. With `timers`, the room is polled over and
 * over while the test waits.
 */
export async function listen(
  send: Send,
  url: string,
  visitor?: Visitor,
  headers = {},
  timers?: ManualTimers,
) {
  const cookie = [...visitor?.cookies ?? []].map((pair) => pair.join("=")).join("; ");
  const response = await send(`${url}/events`, { headers: { cookie, ...headers } });
  const reader = response.body!.getReader(), decoder = new TextDecoder();
  let buffer = "", heard = "";

  async function read(deadline: number) {
    const late = Promise.withResolvers<never>();
    const timer = setInterval(() => {
      timers?.fire(POLL_MS);
      if (performance.now() >= deadline) late.reject(new Error("The stream did not send what was awaited"));
    }, timers ? 5 : 250);
    return await Promise.race([reader.read(), late.promise]).finally(() => clearInterval(timer));
  }

  /** Null when the stream has ended. */
  async function nextEvent(deadline = performance.now() + DEADLINE_MS) {
    while (!buffer.includes("\n\n")) {
      const { done, value } = await read(deadline);
      if (done) return null;
      buffer += decoder.decode(value, { stream: true });
    }
    const [event] = buffer.split("\n\n", 1);
    buffer = buffer.slice(event.length + 2);
    heard += event;
    return event;
  }

  /** The next fragment of HTML that passes the test. */
  async function until(wanted: (page: Page) => unknown = () => true) {
    for (const deadline = performance.now() + DEADLINE_MS;;) {
      const event = await nextEvent(deadline);
      assert.ok(event !== null, "The stream ended");
      const page = new Page(response, event.replace(/^data: /gm, ""));
      if (event.startsWith("data: ") && wanted(page)) return page;
    }
  }

  return { response, nextEvent, until, heard: () => heard, [Symbol.asyncDispose]: () => reader.cancel() };
}
