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

/** A task cannot name the database's file in its permissions, so they are dropped once that file is open. */
export function giveUpFiles(): void {
  Deno.permissions.revokeSync({ name: "read" });
  Deno.permissions.revokeSync({ name: "write" });
}
