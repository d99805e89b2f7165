import { digestOf } from "../base/ids.ts";
import { sourceOf } from "../leaderboards/sources.ts";
import { shownName } from "../names/verdict.ts";
import { NotFound, type Site } from "../play/context.ts";
import { findPlayer, NEWCOMER, type Player } from "../store/players.ts";
import { type Complaint, readablePages, REPORTS } from "./records.ts";
import { playerOfTarget, type Target } from "./target.ts";

/** Reports hide nothing. They hold no text, and each player has one small record of them, however many are sent. */

export const COMPLAINTS_KEPT = 6;
export const REPORTERS_KEPT = 20;

export interface Report {
  readonly target: Target;
  /** With a player as the target, "result" is their row on a ladder or in a challenge. */
  readonly about: Complaint["about"];
  /** The sender's. The same report from one address counts once a day. */
  readonly address: string;
}

/** Throws `NotFound` if there is no such replay or player. */
export async function fileReport(site: Site, { target, about, address }: Report): Promise<void> {
  const id = await playerOfTarget(site, target), now = site.clock();
  if (!id) throw new NotFound();
  const replay = "replay" in target ? target.replay : undefined;
  await site.store.transact(id, async (tx) => {
    const found = await findPlayer(tx, id);
    // A replay can outlive its player's record, and can still be reported.
    if (!found || found.player === NEWCOMER && !replay) throw new NotFound();
    // The prefix keeps a report from being matched with its sender's own entries.
    const reporter = await sourceOf(tx, `report ${address}`, now);
    const { complaints = [] } = await tx.get(REPORTS, [found.id]) ?? {};
    const reported = about === "result" ? replay ?? found.id : nameDigestOf(found.player);
    const same = complaints.find(({ target }) => target === reported), reporters = same?.reporters ?? [];
    if (reporters.includes(reporter)) return;

    const others = complaints.filter((other) => other !== same)
      .toSorted((a, b) => b.reporters.length - a.reporters.length).slice(0, COMPLAINTS_KEPT - 1);
    const complaint = {
      about,
      target: reported,
      ...replay && { replay },
      ...same,
      reporters: [...reporters, reporter].slice(-REPORTERS_KEPT),
    };
    tx.set(REPORTS, [found.id], { format: 3, at: now, complaints: [complaint, ...others] });
  });
}

/** It changes with the name, which closes the reports about the old one. */
export function nameDigestOf({ name, renamed = false }: Player): string {
  return digestOf(`${renamed} ${shownName(name)}`);
}

/** Deletes the reports under these ids, or about everyone, unless one has come in after `seen`. */
export async function dismissReports({ store }: Site, seen: number, ids?: readonly string[]): Promise<void> {
  const pages = ids ? [await store.getMany(REPORTS, ids.map((id) => [id]))] : readablePages(store, REPORTS);
  for await (const page of pages) {
    const old = page.filter(({ value }) => value.at <= seen);
    await store.transact(REPORTS.name, (tx) => old.forEach(({ key }) => tx.delete(REPORTS, key)));
  }
}
