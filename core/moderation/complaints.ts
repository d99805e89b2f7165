import { digestOf } from "../base/ids.ts";
import { sourceOf } from "../leaderboards/sources.ts";
import { shownName } from "../names/verdict.ts";
import { NotFound, type Site } from "../play/context.ts";
import { findPlayer, NEWCOMER, type Player } from "../store/players.ts";
import { type Complaint, COMPLAINTS } from "./records.ts";
import { playerOfTarget, type Target } from "./target.ts";

/** Complaints hide nothing. They hold no text, and each player has one small record of them, however many are sent. */

export const COMPLAINTS_KEPT = 6;
export const SENDERS_KEPT = 20;

export interface NewComplaint {
  readonly target: Target;
  /** With a player as the target, "result" is their row on a ladder or in a challenge. */
  readonly about: Complaint["about"];
  /** The sender's. The same complaint from one address counts once a day. */
  readonly address: string;
}

/** Throws `NotFound` if there is no such replay or player. */
export async function fileComplaint(site: Site, { target, about, address }: NewComplaint): Promise<void> {
  const id = await playerOfTarget(site, target), now = site.clock();
  if (!id) throw new NotFound();
  const replay = "replay" in target ? target.replay : undefined;
  await site.store.transact(id, async (tx) => {
    const found = await findPlayer(tx, id);
    // A replay can outlive its player's record, and can still draw a complaint.
    if (!found || found.player === NEWCOMER && !replay) throw new NotFound();
    // The prefix keeps a complaint from being matched with its sender's own entries.
    const sender = await sourceOf(tx, `report ${address}`, now);
    const { complaints = [] } = await tx.get(COMPLAINTS, [found.id]) ?? {};
    const subject = about === "result" ? replay ?? found.id : nameDigestOf(found.player);
    const same = complaints.find(({ target }) => target === subject), senders = same?.senders ?? [];
    if (senders.includes(sender)) return;

    const others = complaints.filter((other) => other !== same)
      .toSorted((a, b) => b.senders.length - a.senders.length).slice(0, COMPLAINTS_KEPT - 1);
    const complaint = {
      about,
      target: subject,
      ...replay && { replay },
      ...same,
      senders: [...senders, sender].slice(-SENDERS_KEPT),
    };
    tx.set(COMPLAINTS, [found.id], { format: 3, at: now, complaints: [complaint, ...others] });
  });
}

/** It changes with the name, which closes the complaints about the old one. */
export function nameDigestOf({ name, renamed = false }: Player): string {
  return digestOf(`${renamed} ${shownName(name)}`);
}

/** Deletes the complaints under these ids, or about everyone, unless one has come in after `seen`. */
export async function dismissComplaints(
  { store }: Site,
  seen: number,
  ids?: readonly string[],
): Promise<void> {
  const pages = ids
    ? [await store.getMany(COMPLAINTS, ids.map((id) => [id]))]
    : store.readablePages(COMPLAINTS);
  for await (const page of pages) {
    const old = page.filter(({ value }) => value.at <= seen);
    await store.transact(COMPLAINTS.name, (tx) => old.forEach(({ key }) => tx.delete(COMPLAINTS, key)));
  }
}
