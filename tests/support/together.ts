import assert from "node:assert/strict";
import { act, gameIn, gather } from "./rooms.ts";
import type { Visitor } from "./visitor.ts";

export const TOGETHER = { game: "link", kind: "together" };

/** Seats these people, and has the last of them start a board. */
export async function startTogether(site: { visitor(): Visitor }, names: string[], form: object = {}) {
  const { url, people } = await gather(site, names, { ...TOGETHER, ...form });
  await act(people.at(-1)!, url, "ready");
  return { url, people, games: await Promise.all(people.map((person) => gameIn(person, url))) };
}

/** What a stream's next `board` event says. */
export async function nextBoardUpdate(stream: { nextEvent(): Promise<string | null> }) {
  while (true) {
    const event = await stream.nextEvent();
    assert.ok(event !== null, "The stream ended");
    const data = /^event: board\ndata: (.*)$/s.exec(event)?.[1];
    if (data) return JSON.parse(data) as { revision?: number; from?: string; html?: string };
  }
}
