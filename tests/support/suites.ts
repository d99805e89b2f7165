/**
 * Deno loads the whole app again for each test file, which takes longer than most files' tests.
 * So the tasks run the few files of tests/suites/, and each of those imports many test files.
 */
import { readdirSync } from "node:fs";

const TESTS = new URL("..", import.meta.url);

type Suite = "browser" | "process" | "quick";

/** Any test that needs neither a browser nor a server process is quick, so no file can be left out. */
function suiteOf(path: string): Suite {
  return path.startsWith("browser/") ? "browser" : path.startsWith("process/") ? "process" : "quick";
}

/** Registers a suite's tests. A large suite deals its files out to several parts, which run side by side. */
export async function importSuite(suite: Suite, { part, of } = { part: 1, of: 1 }) {
  const paths = readdirSync(TESTS, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /_test\.[jt]sx?$/.test(path) && suiteOf(path) === suite).sort();
  for (const path of paths.filter((_, index) => index % of === part - 1)) {
    await import(new URL(path, TESTS).href);
  }
}
