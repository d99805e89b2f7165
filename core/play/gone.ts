import { passOverDamaged } from "../store/table.ts";
import { NotFound } from "./context.ts";

/** For `catch`: gives null for `NotFound`, and throws any other error again. */
export function passOverMissing(error: unknown): null {
  if (error instanceof NotFound) return null;
  throw error;
}

/** Gives null if the record that `work` needs is missing or damaged, for callers that must go on without it. */
export function unlessGone<T>(work: Promise<T>): Promise<T | null> {
  return work.catch(passOverMissing).catch(passOverDamaged);
}
