import { delimiter, join } from "node:path";
import { existsSync } from "node:fs";

/** The first of these programs that is on PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (Deno.env.get("PATH") ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) =>
    existsSync(path)
  );
}

/** Playwright's own waits end after 30 s, but a script that it runs in a page may wait for good. */
const TIMEOUT_MS = 600_000;

/** Registers a test that needs a program. Without the program it is reported as skipped, and under CI it fails. */
export function testWith(
  program: string | undefined,
  missing: string,
  name: string,
  test: () => Promise<void>,
) {
  if (program) {
    return Deno.test({ name, fn: test, timeout: TIMEOUT_MS, sanitizeOps: false, sanitizeResources: false });
  }
  Deno.test({
    name: `${name} (SKIPPED: ${missing})`,
    ignore: !Deno.env.get("CI"),
    fn: () => Promise.reject(new Error(`Under CI this test may not be skipped: ${missing}`)),
  });
}
