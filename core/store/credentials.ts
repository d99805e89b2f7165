import * as v from "valibot";
import type { Table } from "./table.ts";

/** Each leads from a secret's digest to a player. It opens them only while their own record lists it too. */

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

/** `browser` is the digest of the cookie that made the key, and `forms` names the latest forms that made one. */
export const RECOVERY_KEYS: Table<{ format: 2; player: string; browser?: string; forms?: string[] }> = {
  name: "recovery-key",
  schema: v.object({
    format: v.literal(2),
    player: v.string(),
    browser: v.optional(v.string()),
    forms: v.optional(v.array(v.string())),
  }),
};
