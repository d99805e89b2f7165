import type { Site } from "../play/context.ts";
import { unlessGone } from "../play/gone.ts";
import { advanceMatch } from "./advance.ts";
import {
  BATTLE_COMPUTERS,
  LATEST_REPORTER,
  MATCHES,
  MATCHES_TO_DELETE,
  MATCHES_TO_END,
  REPORTS,
} from "./records.ts";
import { readMatch } from "./state.ts";

/** Each of these may be cut short, repeated, or run by several instances at once. */

/** Ends the matches whose time ran out while nobody watched. If there are none, this is one read. */
export async function endDueMatches(site: Site): Promise<void> {
  const { store } = site;
  for await (const page of store.pages(MATCHES_TO_END, { before: [site.clock() + 1] })) {
    for (const { key } of page) {
      const state = await advanceMatch(site, await unlessGone(readMatch(site, String(key[1]))));
      // Delete the key of a match that is missing or damaged, or it would stay due for ever. Announcing deletes the
      // others'.
      if (!state) await store.transact(MATCHES_TO_END.name, (tx) => tx.delete(MATCHES_TO_END, key));
    }
  }
}

/** A match is kept as long as a game that ended with it. */
export async function deleteOldMatches({ store, clock }: Site): Promise<void> {
  for await (const page of store.pages(MATCHES_TO_DELETE, { before: [clock()] })) {
    for (const { key } of page) {
      const id = String(key[1]);
      await store.deleteAll(REPORTS, { prefix: [id] });
      await store.transact(id, (tx) => {
        tx.delete(MATCHES, [id]);
        tx.delete(LATEST_REPORTER, [id]);
        tx.delete(BATTLE_COMPUTERS, [id]);
        tx.delete(MATCHES_TO_DELETE, key);
      });
    }
  }
}
