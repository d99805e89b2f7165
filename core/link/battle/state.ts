import * as v from "valibot";
import { type Armament, CombatSchema, ITEMS } from "../../base/combat.ts";
import { Count } from "../../base/schemas.ts";

/** What a racer's game holds in a battle, beside its board. */

export const PAIRS_PER_ITEM = 6, MOST_HELD = 3, BLOCK_PAIRS = 3;
/** A racer cannot be hit for this long after an attack has worn off. */
export const IMMUNE_MS = 3000;

const OUTCOMES = ["earned", "lost", "used", "refused", "suffered", "stopped", "returned"] as const;

const IncidentSchema = v.object({
  item: v.picklist(ITEMS),
  outcome: v.picklist(OUTCOMES),
  at: v.number(),
  /** The cells that a block has filled, or a bomb has emptied. */
  cells: v.array(Count),
  /** An attack was refused only for its aim: another rival could have been hit. */
  badAim: v.optional(v.boolean()),
});
/** Something that happened to a racer with an item. */
export type Incident = Readonly<v.InferOutput<typeof IncidentSchema>>;

export const BattleSchema = v.object({
  ...CombatSchema.entries,
  /** Decides the order of the items. It is part of the deal, so all racers have the same. */
  order: Count,
  /** The pairs that have counted towards items. */
  credit: Count,
  items: v.array(v.picklist(ITEMS)),
  /** How many tiles blocks have added. Each gets an id that no tile has had. */
  tilesAdded: Count,
  /** The latest, while it may still be on the screen. */
  incident: v.nullable(IncidentSchema),
  /** The item last used, and the edition that its page showed. */
  lastUse: v.nullable(v.object({ item: v.picklist(ITEMS), edition: Count })),
});
export type Battle = Readonly<v.InferOutput<typeof BattleSchema>>;

export interface BattleView extends Armament, Pick<Battle, "incident"> {
  readonly frozen: boolean;
  readonly pairsToItem: number;
}

export function newBattle(order: number): Battle {
  const combat = { shielded: false, frozenUntil: 0, immuneUntil: 0, sent: [], hits: [] };
  return { ...combat, order, credit: 0, items: [], tilesAdded: 0, incident: null, lastUse: null };
}
