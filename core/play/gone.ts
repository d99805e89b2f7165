import { DamagedRecord } from "../store/table.ts";
import { NotFound } from "./context.ts";

/** Gives null if the record that `work` needs is missing or damaged, for callers that must go on without it. */
export async function unlessGone<T>(work: Promise<T>): Promise<T | null> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof NotFound || error instanceof DamagedRecord) return null;
    throw error;
  }
}
