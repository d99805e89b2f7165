import { settleGame } from "../play/click.ts";
import type { Reaction, Site } from "../play/context.ts";
import { nextAlarm } from "../play/transition.ts";
import { MARK, TRIES_DUE } from "./records.ts";

/**
 * An index of the deadlines of all tries. With it, one read finds those that timed out with no page open, which must
 * still enter their challenge's results.
 */

/** A deadline moves only when a clock starts or stops, so an ordinary click writes nothing here. */
export const noteDeadline: Reaction = (tx, { id, before, game }) => {
  if (!game.challenge) return;
  const was = before && nextAlarm(before), is = nextAlarm(game);
  if (was === is) return;
  if (was !== null) tx.delete(TRIES_DUE, [was, id]);
  if (is !== null) tx.set(TRIES_DUE, [is, id], MARK);
};

export async function settleTries(site: Site): Promise<void> {
  const { store } = site;
  for await (const page of store.pages(TRIES_DUE, { before: [site.clock() + 1] })) {
    for (const { key } of page) await settleGame(site, String(key[1]));
    // Settling a try deletes its key. This deletes the keys that remain, those of discarded tries.
    await store.transact(TRIES_DUE.name, (tx) => page.forEach(({ key }) => tx.delete(TRIES_DUE, key)));
  }
}
