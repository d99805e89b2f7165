import * as v from "valibot";
import type { Commit, Write } from "./groups.ts";
import type { Table } from "./table.ts";

/**
 * While a snapshot is being taken, every commit writes its changes a second time, to a journal. This file is the
 * writers' side; snapshot.ts is the reader's.
 */

const MarkerSchema = v.object({
  format: v.literal(3),
  /** Names the snapshot's journal. */
  id: v.string(),
  /** Whether commits must write to the journal. */
  recording: v.boolean(),
  /** After this time the snapshot counts as crashed, and the sweep deletes the marker and the journal. */
  expires: v.number(),
});
export type Marker = v.InferOutput<typeof MarkerSchema>;

/** One key, which exists while a snapshot is being taken. */
export const MARKER: Table<Marker> = { name: "snapshot", schema: MarkerSchema };

/** By a snapshot's id and the whole of a changed key: its latest value, or null if it was deleted. */
export const JOURNAL: Table<unknown> = { name: "journal", schema: v.unknown() };

export const NO_MARKER: Deno.KvEntryMaybe<unknown> = { key: [MARKER.name], value: null, versionstamp: null };

/**
 * Adds the journal's writes that `marker` asks for, and a check that the marker is still the same.
 * So an instance that has not noticed a snapshot cannot commit, and no change escapes the journal.
 */
export function withJournal({ checks, writes }: Commit, marker: Deno.KvEntryMaybe<unknown>): Commit {
  const { key, value, versionstamp } = marker;
  const copies = versionstamp !== null && v.is(MarkerSchema, value) && value.recording
    ? journalWrites(value.id, writes)
    : [];
  return { checks: [...checks, { key, versionstamp }], writes: [...writes, ...copies] };
}

function journalWrites(id: string, writes: readonly Write[]): Write[] {
  return writes
    .filter(({ key: [table] }) => table !== MARKER.name && table !== JOURNAL.name)
    .map(({ key, value }) => ({ key: [JOURNAL.name, id, ...key], value: value ?? null }));
}
