import { SetupError } from "./environment.ts";

/** Runs one step of starting up. If it fails, says what could not be done and why, and exits. */
export async function orExit<T>(what: string, step: () => T | Promise<T>): Promise<T> {
  try {
    return await step();
  } catch (error) {
    const cause = error instanceof Error ? error.message : error;
    console.error(error instanceof SetupError ? cause : `Cannot ${what}: ${cause}`);
    Deno.exit(1);
  }
}

/**
 * Revokes the permission to write files. Call it once the database is open: a task's flags cannot name that one file.
 * Reading stays, because a worker loads its modules each time it starts.
 */
export function giveUpWriting(): void {
  Deno.permissions.revokeSync({ name: "write" });
}
