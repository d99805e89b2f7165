import type { JSX } from "hono/jsx/jsx-runtime";
import type { Offer } from "../../core/lines_trainer/moments.ts";
import { NewGame } from "../parts/forms.tsx";
import { Icon } from "../parts/icon.tsx";
import { useUi } from "../ui.ts";

/** The fields of `POST /games` that give the player's next position. */
export const TRAIN = { game: "lines", mode: "train" } as const;

/** The page with the player's progress. */
export const TRAINER_PATH = "/trainer";

/** A card in the review of a player's own game. */
export function PractiseOffer({ replay, offer }: { replay: string; offer: Offer }): JSX.Element {
  const words = useUi().t.trainer.offer;
  return (
    <section id="practise" class="card offer">
      <p>{offer === "practise" ? words.added : words.practised}</p>
      {offer === "practise"
        ? (
          <NewGame fields={{ ...TRAIN, review: replay }} class="button primary">
            <Icon name="review" /> {words.practise}
          </NewGame>
        )
        : <a class="button" href={TRAINER_PATH}>{words.open}</a>}
    </section>
  );
}
