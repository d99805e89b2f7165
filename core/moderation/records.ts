import * as v from "valibot";
import { Count } from "../base/schemas.ts";
import { type Identified, readPlayers } from "../store/players.ts";
import type { Store } from "../store/store.ts";
import type { Row, Table } from "../store/table.ts";

/** Each key here begins with a player's id at the time, or a source. Erasing a player deletes the rows under their ids. */

const PLAYERS_PER_PAGE = 200;

const ComplaintSchema = v.object({
  about: v.picklist(["name", "result"]),
  /** A digest of the name complained of, the result's replay, or the player's id for a result with no replay. */
  target: v.string(),
  /** The replay beside which it was made, if there was one. */
  replay: v.optional(v.string()),
  /** A keyed digest for each address and day that it came from. */
  senders: v.array(v.string()),
});
export type Complaint = Readonly<v.InferOutput<typeof ComplaintSchema>>;

const ComplaintsSchema = v.object({
  format: v.literal(3),
  /** When the latest came in. */
  at: v.number(),
  complaints: v.array(ComplaintSchema),
});
type Complaints = Readonly<v.InferOutput<typeof ComplaintsSchema>>;

/** By player: the complaints about them. The site's pages and routes call a complaint a report. */
export const COMPLAINTS: Table<Complaints> = { name: "complaints", schema: ComplaintsSchema };

const DecisionSchema = v.variant("kind", [
  v.object({ kind: v.picklist(["ban", "unban"]) }),
  v.object({ kind: v.picklist(["remove", "approve"]), replay: v.string() }),
  /** The player's `name` and `renamed` before the reset. */
  v.object({ kind: v.literal("resetName"), name: v.string(), renamed: v.boolean() }),
  /** How many players it was going to hit when it began. */
  v.object({ kind: v.literal("banSource"), players: Count }),
]);
export type Decision = Readonly<v.InferOutput<typeof DecisionSchema>>;

const LoggedSchema = v.object({
  format: v.literal(3),
  at: v.number(),
  decision: DecisionSchema,
  undone: v.boolean(),
  /** The decision, or its undoing, has not been carried out to the end. */
  pending: v.boolean(),
  /** While a source's ban is pending: the last player that it has dealt with. */
  after: v.optional(v.string()),
});
export type Logged = Readonly<v.InferOutput<typeof LoggedSchema>>;

/** The subject is a player's id or a source. The serial counts the decisions about that subject. */
export type DecisionKey = readonly [subject: string, serial: number];

/** The owner's log. */
export const DECISIONS: Table<Logged> = { name: "decision", schema: LoggedSchema };

const BanSchema = v.object({ format: v.literal(3), by: v.tuple([v.string(), Count]) });

/** By player: the decision that banned them. Undoing any other decision leaves them banned. */
export const BANS: Table<v.InferOutput<typeof BanSchema>> = { name: "ban", schema: BanSchema };

/** The readable rows of a table, or of one subject in it. */
export async function allRows<Value>(
  store: Store,
  table: Table<Value>,
  subject?: string,
): Promise<Row<Value>[]> {
  return (await Array.fromAsync(store.readablePages(table, { prefix: subject ? [subject] : [] }))).flat();
}

/** As `readPlayers`, but a page at a time. Thousands of reads at once would hold up everyone's clicks. */
export async function readManyPlayers(
  store: Store,
  ids: readonly string[],
): Promise<Map<string, Identified>> {
  const players = new Map<string, Identified>();
  for (let i = 0; i < ids.length; i += PLAYERS_PER_PAGE) {
    for (const [id, player] of await readPlayers(store, ids.slice(i, i + PLAYERS_PER_PAGE))) {
      players.set(id, player);
    }
  }
  return players;
}

export function decisionKeyOf({ key: [subject, serial] }: Row<Logged>): DecisionKey {
  return [String(subject), Number(serial)];
}
