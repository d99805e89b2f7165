import * as v from "valibot";
import type { Table } from "./table.ts";

/**
 * Device links and recovery keys, by the digest of their secret. One is valid only while its player's record lists it
 * too.
 */

const LinkSchema = v.object({
  format: v.literal(2),
  player: v.string(),
  expires: v.number(),
  /** The game on which the other device lands. */
  game: v.optional(v.string()),
  /** The digest of the cookie that used it. */
  usedBy: v.optional(v.string()),
});
export type DeviceLink = Readonly<v.InferOutput<typeof LinkSchema>>;

export const DEVICE_LINKS: Table<DeviceLink> = { name: "device-link", schema: LinkSchema };

const KeySchema = v.object({
  format: v.literal(2),
  player: v.string(),
  /** The digest of the cookie that made the key, and those of the latest cookies that got in with it. */
  browser: v.optional(v.string()),
  usedBy: v.optional(v.array(v.string())),
  /** The ids of the latest forms that made a key for this player. */
  forms: v.optional(v.array(v.string())),
});

export const RECOVERY_KEYS: Table<Readonly<v.InferOutput<typeof KeySchema>>> = {
  name: "recovery-key",
  schema: KeySchema,
};
