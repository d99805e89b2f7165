import assert from "node:assert/strict";
import { play } from "../../../core/play/click.ts";
import { createGame } from "../../../core/play/create.ts";
import type { Site } from "../../../core/play/site.ts";
import { formOf, winningClicks } from "../../support/autoplay.ts";
import { requestBytes, type Sample, sendAll } from "./connection.ts";
import { newPlayer } from "../../support/stored.ts";

/** `script` sends `Lian-Shown`, as the site's script does, and gets only what changed. */
export type Client = "bare" | "board" | "script";

export interface Round {
  perSecond: number;
  selecting: Sample[];
  matching: Sample[];
}

/**
 * Each connection plays ranked Basic games to the win, without a pause. The games are dealt and solved
 * beforehand through `site`, which is on the server's database; afterwards each must have taken every click.
 */
export async function playRound(
  site: Site,
  port: number,
  client: Client,
  { connections, games }: { connections: number; games: number },
): Promise<Round> {
  const ids: string[] = [], scripts: Uint8Array[][] = Array.from({ length: connections }, () => []);
  let looks;
  for (let i = 0; i < games; i++) {
    const id = await createGame(site, newPlayer(), new Map([["game", "link"]]));
    await play(site, id, [{ type: "start" }]);
    ids.push(id);
    if (client === "script") looks ??= await looksOf(port, id);
    for (const [n, click] of (await winningClicks(site, id)).entries()) {
      const shown = client === "script" ? [`Lian-Shown: ${looks}.${n + 1}`] : [];
      scripts[i % connections].push(
        requestBytes("POST", `/g/${id}`, `layouts=1&${formOf([click])}`, ...shown),
      );
    }
  }

  const began = performance.now();
  const samples = (await Promise.all(scripts.map((script) => sendAll(port, script)))).flat();
  const perSecond = samples.length / (performance.now() - began) * 1000;

  for (const id of client === "bare" ? [] : ids) {
    const { finished, step, revision } = (await play(site, id)).game;
    assert.deepEqual({ finished, step, revision }, { finished: true, step: 80, revision: 161 });
  }
  return {
    perSecond,
    selecting: samples.filter((_, i) => i % 2 === 0),
    matching: samples.filter((_, i) => i % 2 === 1),
  };
}

async function looksOf(port: number, id: string) {
  const page = await (await fetch(`http://127.0.0.1:${port}/g/${id}`)).text();
  return /data-shown="(\w+)\.1"/.exec(page)![1];
}

export function percentile(values: readonly number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export const median = (values: readonly number[]) => percentile(values, 0.5);

/** Prints rows as a Markdown table. */
export function printTable(rows: readonly (readonly string[])[]) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  for (const row of rows.toSpliced(1, 0, widths.map((width) => "-".repeat(width)))) {
    console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`);
  }
}
