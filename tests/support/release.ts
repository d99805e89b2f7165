import { execFileSync } from "node:child_process";
import { mkdir } from "node:fs/promises";
import { ROOT } from "./server.ts";

/** The release that wrote format 1. */
export const RELEASE = "cee3909";

/** Unpacks that release into a new folder, from the repository's history. */
export async function checkOutRelease(folder: string) {
  await mkdir(folder);
  const archive = execFileSync("git", ["archive", RELEASE], { cwd: ROOT, maxBuffer: 1e8 });
  execFileSync("tar", ["-x", "-C", folder], { input: archive });
  return folder;
}
