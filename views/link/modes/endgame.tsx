import type { JSX } from "hono/jsx/jsx-runtime";
import { NewGame } from "../../parts/forms.tsx";
import { useUi } from "../../ui.ts";
import { piecesOf } from "../pieces.ts";
import type { ModePresenter } from "./mode.ts";

export const endgame: ModePresenter = {
  about: (t) => t.link.endgame.about,
  isUsuallyRanked: () => false,
  Terms: () => <p class="muted">{useUi().t.link.endgame.terms}</p>,
  data: ({ view: { endgame } }) => ({
    "data-attempts": endgame!.attempts,
    "data-lost-at": endgame!.lost?.pair,
  }),
  figures: (
    t,
    { view },
  ) => [{ name: "attempts", label: t.link.endgame.attempt, value: view.endgame!.attempts }],
  message(ui, { endgame, event, stuck }, usual) {
    const words = ui.t.link.endgame, { lost, attempts } = endgame!;
    if (stuck && lost) {
      return { ...usual, text: words.lost(lost.pair, piecesOf(ui)[lost.kind - 1].name), tone: "warning" };
    }
    return event === "undone" ? { text: words.rewound(attempts), tone: "advice", sound: "select" } : usual;
  },
  verdict({ link: { endgame: words } }, { view }, usual) {
    const { attempts } = view.endgame!;
    return usual.happy
      ? { ...usual, title: words.solved(attempts) }
      : { ...usual, account: [words.attempts(attempts), ...usual.account] };
  },
  onward: ({ view }) => view.status === "won" ? <Another /> : undefined,
  progress({ link: { endgame: words, result } }, { view: { status, endgame, pairsLeft } }, usual) {
    if (status === "ready") return usual;
    const { attempts } = endgame!;
    return status === "won"
      ? [words.solved(attempts)]
      : [words.attempts(attempts), result.pairsLeft(pairsLeft)];
  },
};

/** Offers a new endgame, since there is no point in playing a solved one again. */
function Another(): JSX.Element {
  return (
    <NewGame fields={{ game: "link", mode: "endgame" }} class="button primary">
      {useUi().t.link.endgame.another}
    </NewGame>
  );
}
