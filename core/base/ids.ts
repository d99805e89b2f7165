import { createHash, randomBytes } from "node:crypto";

/** 128 random bits: a game's id, a browser's cookie or a seed. */
export function newSecret(): string {
  return randomBytes(16).toString("base64url");
}

export function isSecret(text: string): boolean {
  return /^[\w-]{22}$/.test(text);
}

/** Hides anything shaped like a secret or a partner's address, wherever in the line it came from. */
export function withoutSecrets(line: string): string {
  return line.replace(/(?<![\w-])(?:\w{8}-\d+-)?[\w-]{22}(?![\w-])/g, "[id]");
}

/** A hash that identifies a secret and does not reveal it. A player's public id is the digest of their first cookie. */
export function digestOf(secret: string): string {
  return createHash("sha256").update(secret).digest("base64url").slice(0, 16);
}

/** The id of a replay, say. It is shorter than a secret, so that neither can be taken for the other. */
export function newPublicId(): string {
  return randomBytes(9).toString("base64url");
}

export function isPublicId(text: string): boolean {
  return /^[\w-]{12}$/.test(text);
}
