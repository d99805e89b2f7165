import assert from "node:assert/strict";
import { findHint } from "../../../core/link/hint.ts";
import type { startServer } from "../../support/server.ts";
import { HTMX } from "../../support/visitor.ts";
import { requestBytes, type Sample, sendAll } from "./connection.ts";

export type Server = Awaited<ReturnType<typeof startServer>>;

/** How clicks are sent: as our pages send them, as the released pages did, or by a program that wants whole boards. */
export type Client = "page" | "released page" | "program";

export interface Round {
  perSecond: number;
  cpuMsPerClick: number;
  selecting: Sample[];
  matching: Sample[];
}

/** Starts a ranked Basic game, and gives the requests that win it. */
export async function prepareGame(server: Server, client: Client) {
  const visitor = server.visitor();
  const url = (await visitor.post("/games", { game: "link" })).response.headers.get("location")!;
  const page = await visitor.post(url, { do: "start" }, HTMX);
  const { plan, winnable } = findHint(page.board, "none", [])!;
  assert.equal(winnable, "yes");
  const [preferences] = page.data("shown")!.split(".");
  const requests = plan.flat().map((cell, n) => {
    const shown = `${preferences}.${n + 1}`, body = `layouts=1&cell=${cell}.1`;
    if (client === "program") return requestBytes("POST", url, body);
    if (client === "released page") return requestBytes("POST", url, body, `Lian-Shown: ${shown}`);
    const headers = [`Lian-Patch: ${shown}`, `Idempotency-Key: ${crypto.randomUUID()}`];
    return requestBytes("POST", url, `seen=7.1.${n + 1}&${body}`, ...headers);
  });
  return { url, requests };
}

/**
 * Each connection plays games to the win, without a pause. They are dealt and solved beforehand, and afterwards
 * each must be won. `target` is a server on the same database that gets the clicks instead, and only commits.
 */
export async function playRound(
  server: Server,
  client: Client,
  { connections, games }: { connections: number; games: number },
  target = server,
): Promise<Round> {
  const urls: string[] = [], scripts: Uint8Array[][] = Array.from({ length: connections }, () => []);
  for (let i = 0; i < games; i++) {
    const { url, requests } = await prepareGame(server, client);
    urls.push(url);
    scripts[i % connections].push(...requests);
  }

  const began = performance.now(), cpuBefore = cpuMs(target);
  const samples = (await Promise.all(scripts.map((script) => sendAll(target.port, script)))).flat();
  const perSecond = samples.length / (performance.now() - began) * 1000;
  const cpuMsPerClick = (cpuMs(target) - cpuBefore) / samples.length;

  for (const url of target === server ? urls : []) {
    assert.equal((await server.visitor().get(url, HTMX)).status, "won");
  }
  return {
    perSecond,
    cpuMsPerClick,
    selecting: samples.filter((_, i) => i % 2 === 0),
    matching: samples.filter((_, i) => i % 2 === 1),
  };
}

/** All its threads' time, from Linux's count in hundredths of a second. */
export function cpuMs({ pid }: Server) {
  const fields = Deno.readTextFileSync(`/proc/${pid}/stat`).split(") ")[1].split(" ");
  return 10 * (Number(fields[11]) + Number(fields[12]));
}

/** The most memory that it has held so far. */
export function peakMegabytes({ pid }: Server) {
  return Number(/VmHWM:\s*(\d+)/.exec(Deno.readTextFileSync(`/proc/${pid}/status`))![1]) * 1024 / 1e6;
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
