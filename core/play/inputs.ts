import type { GameRecord } from "../store/games.ts";
import type { Transaction } from "../store/transaction.ts";
import type { Site } from "./context.ts";
import { saveGame } from "./records.ts";
import { transition } from "./transition.ts";

/** An instruction to a game from its match, not from its player. The game applies each `id` once. */
export type Input =
  & { readonly id: string }
  & (
    | { readonly type: "endEarly"; readonly endsAt: number; readonly shownFrom: number }
    | { readonly type: "resign" }
    /** The game hands `effect` to its rules: see `Rules.receive`. */
    | { readonly type: "effect"; readonly effect: unknown }
  );

/**
 * Applies the inputs that the game has not yet taken, and judges its deadline. Their ids are stored in the same
 * commit as their effect, so an input that is delivered again, or by two instances at once, acts only once.
 */
export function takeInputs(
  site: Site,
  tx: Transaction,
  { id, before }: { id: string; before: GameRecord },
  inputs: readonly Input[],
  arrived: number,
): Promise<GameRecord> {
  const taken = before.inputs ?? [];
  const fresh = inputs.filter((input) => !taken.includes(input.id));
  const noted = fresh.length > 0 ? { ...before, inputs: [...taken, ...fresh.map(({ id }) => id)] } : before;
  const actions = fresh.flatMap(({ type }) => type === "resign" ? [{ type }] : []);
  const effects = fresh.flatMap((input) => input.type === "effect" ? [input.effect] : []);

  const { game, events } = transition(
    fresh.reduce(rescheduled, noted),
    { actions, effects },
    Math.max(arrived, before.touched),
  );
  return game === before ? Promise.resolve(game) : saveGame(site, tx, { id, before, game, events });
}

/** A finished game learns of an earlier end too, because its replay opens then. */
function rescheduled(game: GameRecord, input: Input): GameRecord {
  const { schedule } = game;
  if (input.type !== "endEarly" || !schedule || schedule.endsAt <= input.endsAt) return game;
  return { ...game, schedule: { ...schedule, endsAt: input.endsAt, shownFrom: input.shownFrom } };
}
