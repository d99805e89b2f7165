/** As many as one group commit holds. */
const AT_A_TIME = 9;

/**
 * Does the work for every item, a few at a time. A transaction's time limit runs from its call, so a hundred that were
 * called together could all miss it on a busy store.
 */
export async function forEachFew<Item>(
  items: readonly Item[],
  work: (item: Item) => Promise<unknown>,
): Promise<void> {
  const waiting = items.values();
  await Promise.all(Array.from({ length: AT_A_TIME }, async () => {
    for (const item of waiting) await work(item);
  }));
}
