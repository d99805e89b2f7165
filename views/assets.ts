import { createHash } from "node:crypto";

/** A file under a name that holds a hash of its content, so that browsers can keep it for good. */
export interface Asset {
  readonly name: string;
  readonly url: string;
  readonly content: Uint8Array;
}

/** Every file that the site serves, by its URL. */
export const ASSETS_BY_URL = new Map<string, Asset>();

/**
 * Publishes a file, made of these parts. Callers import the parts and do not read them, so the server needs no
 * working directory and no build step.
 */
export function asset(name: string, ...parts: string[] | [Uint8Array]): Asset {
  const content = parts[0] instanceof Uint8Array ? parts[0] : new TextEncoder().encode(parts.join("\n"));
  return publish({ name, url: `/static/${name.replace(".", `.${hashOf(content)}.`)}`, content });
}

/** Drops a style sheet's indentation, and the comments that stand on lines of their own. */
function withoutComments(source: string): string {
  return source.replace(/^\s*\/\*[^]*?\*\/$/gm, "").replace(/^\s+/gm, "");
}

export function styleSheet(name: string, ...sources: string[]): Asset {
  return asset(name, ...sources.map(withoutComments));
}

/**
 * Publishes files, unchanged, in one folder whose name holds a hash of them all. ES modules can then import each
 * other by relative paths, and a browser never mixes the modules of two releases.
 */
export function folder<Name extends string>(name: string, files: Record<Name, string>): Record<Name, Asset> {
  const path = `/static/${name}.${hashOf(JSON.stringify(files))}`;
  const assets = Object.entries<string>(files).map(([file, text]) => [
    file,
    publish({ name: file, url: `${path}/${file}`, content: new TextEncoder().encode(text) }),
  ]);
  return Object.fromEntries(assets);
}

function publish(file: Asset): Asset {
  ASSETS_BY_URL.set(file.url, file);
  return file;
}

function hashOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 8);
}
