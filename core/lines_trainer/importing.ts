import { parseValue, type Row, type Table } from "../store/table.ts";
import type { Transaction } from "../store/transaction.ts";
import { DECKS, EXERCISES } from "./records.ts";

/** What an import must know to bring the trainer's rows into a store that has gone on since the export. */

interface Imported extends Row<unknown> {
  readonly table: Table<unknown>;
}

/** The player whose erasure deletes this row, if it is one of the trainer's. */
export function traineeOf({ table, key, value }: Imported): string | undefined {
  if (table === DECKS) return String(key[0]);
  return table === EXERCISES ? parseValue(EXERCISES, value).player : undefined;
}

/** Whether it is an exercise that its player's deck has dropped. If it came back, nothing would ever delete it. */
export async function isDroppedExercise(tx: Transaction, row: Imported): Promise<boolean> {
  if (row.table !== EXERCISES) return false;
  const [deck] = await tx.getMany(DECKS, [[traineeOf(row)!]]);
  return deck !== undefined && !deck.value.exercises.some(({ id }) => id === row.key[0]);
}
