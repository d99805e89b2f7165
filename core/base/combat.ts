import * as v from "valibot";
import { Count } from "./schemas.ts";

/** What a battle's match and its racers' rules tell each other. Racers are named by their seats. */

export const ATTACKS = ["block", "freeze", "scramble"] as const;
export const ITEMS = [...ATTACKS, "shield", "bomb"] as const;
export type AttackItem = typeof ATTACKS[number];
export type Item = typeof ITEMS[number];

export const FREEZE_MS = 3000;

/** An attack as its sender stores it. Its number is its index among those that the sender has sent. */
const SentSchema = v.object({ item: v.picklist(ATTACKS), to: Count });

/** An attack that its target has suffered, or stopped with a shield. */
const HitSchema = v.object({
  item: v.picklist(ATTACKS),
  from: Count,
  number: Count,
  at: v.number(),
  stopped: v.boolean(),
  /** A block that added nothing, since the board was full. */
  noRoom: v.optional(v.boolean()),
});
export type Hit = Readonly<v.InferOutput<typeof HitSchema>>;

export const CombatSchema = v.object({
  shielded: v.boolean(),
  frozenUntil: v.number(),
  immuneUntil: v.number(),
  sent: v.array(SentSchema),
  hits: v.array(HitSchema),
});
/** The part of a racer's battle that the match and the rivals get to know. */
export type Combat = Readonly<v.InferOutput<typeof CombatSchema>>;

/** What a racer's view shows of a battle, whatever the puzzle. */
export interface Armament {
  readonly items: readonly Item[];
  readonly combat: Combat;
}

/** What a match tells a racer's rules of each rival, with every action. Team-mates are not rivals. */
export interface Rival {
  readonly seat: number;
  readonly pairsLeft: number;
  readonly canBeHit: boolean;
}

/** What a match hands to a racer's rules: a rival's attack, or an attack of their own that could not land. */
export type Delivery =
  | { readonly type: "attack"; readonly item: AttackItem; readonly from: number; readonly number: number }
  | { readonly type: "return"; readonly item: AttackItem };

/** The rival in the seat that was aimed at, or else the leader, if they can be hit. `rivals` is in order of place. */
export function targetAmong(rivals: readonly Rival[], aimedAt?: number): Rival | undefined {
  return rivals.find(({ seat, canBeHit }) => canBeHit && (aimedAt === undefined || seat === aimedAt));
}

export function isAttack(item: Item): item is AttackItem {
  return ATTACKS.includes(item as AttackItem);
}
