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
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 8);
  const published = { name, url: `/static/${name.replace(".", `.${hash}.`)}`, content };
  ASSETS_BY_URL.set(published.url, published);
  return published;
}

/** Comments and indentation are for readers of the source. Only comments on lines of their own are dropped. */
function withoutComments(source: string): string {
  return source.replace(/^\s*(\/\/.*|\/\*[^]*?\*\/)$/gm, "").replace(/^\s+/gm, "");
}

export function styleSheet(name: string, ...sources: string[]): Asset {
  return asset(name, ...sources.map(withoutComments));
}

/** One request for several modules. Each gets a block of its own, so their names stay apart. */
export function script(name: string, ...modules: string[]): Asset {
  return asset(name, ...modules.map((source) => `{\n${withoutComments(source)}}`));
}
