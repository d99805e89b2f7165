import * as v from "valibot";
import { Count } from "../base/schemas.ts";
import { FAULTS } from "../lines/review/faults.ts";
import { MoveSchema } from "../lines/review/reviewer.ts";
import { ScreensSchema } from "../store/games.ts";
import { ReceiptsSchema } from "../store/receipts.ts";
import type { Table } from "../store/table.ts";
import { PositionText } from "./positions.ts";

/** A position that a player has yet to solve. */
const CardSchema = v.object({
  /** See `keyOf`. */
  key: v.string(),
  /** Only a moment of the player's own has one. The others are in the fixed set. */
  position: v.optional(PositionText),
  misses: Count,
  /** The first of the player's days on which it is asked. */
  due: Count,
});
export type Card = Readonly<v.InferOutput<typeof CardSchema>>;

/** Whether each answer of a sitting was right, in order. */
const Answers = v.pipe(v.array(v.boolean()), v.readonly());

const DeckSchema = v.object({
  format: v.literal(3),
  /** In the order in which they are asked. A position of the fixed set has a card only once it has been missed. */
  cards: v.array(CardSchema),
  /** The keys of the solved positions, the latest last. */
  solved: v.array(v.string()),
  /** The sitting that is under way. It is empty between sittings. */
  sitting: Answers,
  /** The player's stored exercises, the latest last. An open one is still to be answered. */
  exercises: v.array(v.object({ id: v.string(), key: v.string(), open: v.boolean() })),
});
export type Deck = Readonly<v.InferOutput<typeof DeckSchema>>;

/** By player: all that the trainer knows of them. deck.ts keeps each of its lists within a limit. */
export const DECKS: Table<Deck> = { name: "trainer-deck", schema: DeckSchema };

const AnswerSchema = v.object({
  made: MoveSchema,
  /** Null if the move was right. */
  correction: v.nullable(v.object({ better: MoveSchema, reason: v.picklist(FAULTS) })),
  /** Whether it ended its sitting. */
  last: v.boolean(),
});
export type Answer = Readonly<v.InferOutput<typeof AnswerSchema>>;

const ExerciseSchema = v.object({
  format: v.literal(3),
  player: v.string(),
  position: PositionText,
  /** It is a moment of the player's own, and not from the fixed set. */
  own: v.boolean(),
  /** The answers of its sitting so far. Its own is the last, once it has one. */
  sitting: Answers,
  selected: v.nullable(Count),
  /** The outcome of the last click. */
  event: v.nullable(v.picklist(["selected", "unreachable", "noBall"])),
  answer: v.nullable(AnswerSchema),
  /** These four are as in a game: see core/store/games.ts. */
  revision: Count,
  screens: ScreensSchema,
  receipts: ReceiptsSchema,
  keys: ReceiptsSchema,
});
export type Exercise = Readonly<v.InferOutput<typeof ExerciseSchema>>;

/** By secret id: one position, asked once. Each is listed in its player's deck, and deleted when it leaves that list. */
export const EXERCISES: Table<Exercise> = { name: "trainer-exercise", schema: ExerciseSchema };
