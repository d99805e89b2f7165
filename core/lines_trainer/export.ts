import { dateText } from "../base/time.ts";
import type { Site } from "../play/context.ts";
import { countsOf } from "./deck.ts";
import { FIXED_SET } from "./positions.ts";
import { readDeck, type Trainee } from "./stored_decks.ts";

/** The trainer's part of the data that a player can download. It holds no answer, and no exercise's secret id. */
export async function trainerData(site: Site, trainee: Trainee): Promise<object> {
  const { deck, today } = await readDeck(site, trainee);
  return {
    unsolved: deck.cards.map(({ key, position, misses, due }) => ({
      position: position ?? FIXED_SET.get(key),
      own: position !== undefined,
      misses,
      due: dateText(Math.max(due, today)),
    })),
    solvedOwn: countsOf(deck, today).ownSolved,
    solvedInSet: [...FIXED_SET.keys()].flatMap((key, index) => deck.solved.includes(key) ? [index + 1] : []),
  };
}
