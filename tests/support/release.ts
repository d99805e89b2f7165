import { execFileSync } from "node:child_process";
import { mkdir } from "node:fs/promises";
import { ROOT } from "./server.ts";

/** The commit of each release, by its version. */
export const RELEASES = { "0.1.0": "cee3909", "0.2.0": "c565e3f" };

/** Unpacks a release into a new folder, from the repository's history. */
export async function checkOutRelease(commit: string, folder: string) {
  await mkdir(folder);
  const archive = execFileSync("git", ["archive", commit], { cwd: ROOT, maxBuffer: 1e8 });
  execFileSync("tar", ["-x", "-C", folder], { input: archive });
  return folder;
}
