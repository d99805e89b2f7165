import * as v from "valibot";
import { digestOf, newSecret } from "../base/ids.ts";
import { DAY_MS } from "../base/time.ts";
import type { Site } from "../play/context.ts";
import type { Key, Table } from "../store/table.ts";

/**
 * The browsers that are signed in to the owner's pages. A session is a random secret that the store knows.
 * A cookie signed with the token would need no row, but forging such cookies would be a way to guess the token.
 */

export const SESSION_LIFETIME_MS = 30 * DAY_MS;

const SessionSchema = v.object({ format: v.literal(3), expires: v.number() });

export const SESSIONS: Table<v.InferOutput<typeof SessionSchema>> = {
  name: "owner-session",
  schema: SessionSchema,
};

/** The token is part of the key, so a new token ends every session. */
function keyOf(token: string, secret: string): Key {
  return [digestOf(`${secret} ${token}`)];
}

/** Gives the secret for the browser's cookie. */
export async function openSession({ store, clock }: Site, token: string): Promise<string> {
  const secret = newSecret(), expires = clock() + SESSION_LIFETIME_MS;
  await store.transact(SESSIONS.name, (tx) => tx.set(SESSIONS, keyOf(token, secret), { format: 3, expires }));
  return secret;
}

export async function isSessionOpen({ store, clock }: Site, token: string, secret: string): Promise<boolean> {
  const [session] = await store.getMany(SESSIONS, [keyOf(token, secret)]);
  return session !== undefined && session.value.expires > clock();
}

export function closeSession({ store }: Site, token: string, secret: string): Promise<void> {
  return store.transact(SESSIONS.name, (tx) => tx.delete(SESSIONS, keyOf(token, secret)));
}

export async function sweepSessions({ store, clock }: Site): Promise<void> {
  for await (const page of store.readablePages(SESSIONS)) {
    const expired = page.filter(({ value }) => value.expires <= clock());
    await store.transact(SESSIONS.name, (tx) => expired.forEach(({ key }) => tx.delete(SESSIONS, key)));
  }
}
