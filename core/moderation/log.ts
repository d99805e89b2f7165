import type { Site } from "../play/context.ts";
import { readPlayers } from "../store/players.ts";
import type { Row } from "../store/table.ts";
import { allRows, type DecisionKey, decisionKeyOf, DECISIONS, type Logged } from "./records.ts";

export interface LogLine extends Omit<Logged, "format" | "after"> {
  readonly key: DecisionKey;
  /** The player's present name. Empty for a source. */
  readonly name: string;
}

/** A line's key as text, for a form or the command line. */
export function decisionId(key: DecisionKey): string {
  return key.join(".");
}

export function readDecisionId(text: string): DecisionKey | null {
  const match = /^([\w-]{16})\.(\d{1,9})$/.exec(text);
  return match && [match[1], Number(match[2])];
}

/** The latest first. Only the owner adds to the log, so it is short enough to read whole. */
export async function readLog(site: Site): Promise<LogLine[]> {
  const lines = await linesOf(site, await allRows(site.store, DECISIONS));
  return lines.sort((a, b) => b.at - a.at || b.key[1] - a.key[1]);
}

export async function readLogLine(site: Site, key: DecisionKey): Promise<LogLine | undefined> {
  return (await linesOf(site, await site.store.getMany(DECISIONS, [key])))[0];
}

/** Leaves out erased players, whose rows may be waiting for the sweep. */
async function linesOf({ store }: Site, rows: readonly Row<Logged>[]): Promise<LogLine[]> {
  const players = await readPlayers(store, rows.map((row) => decisionKeyOf(row)[0]));
  return rows.flatMap((row) => {
    const key = decisionKeyOf(row), { at, decision, undone, pending } = row.value;
    const { id, name } = players.get(key[0])!;
    return id ? [{ key, name, at, decision, undone, pending }] : [];
  });
}
