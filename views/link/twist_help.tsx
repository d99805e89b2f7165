import type { JSX } from "hono/jsx/jsx-runtime";
import { Random } from "../../core/base/random.ts";
import { cellList } from "../../core/base/schemas.ts";
import { TWIST_NAMES, type TwistName, TWISTS, visibleBoard } from "../../core/link/twists/twist.ts";
import type { LinkView } from "../../core/link/view.ts";
import { illustrate } from "../../core/play/practice.ts";
import { Gallery, Points } from "../game/gallery.tsx";
import type { Presenter } from "../game/presenter.ts";
import { useUi } from "../ui.ts";

const PLAIN = illustrate("link", { board: "1232/4564/3156" }, []) as LinkView;
const MARKED = [0, 1, 2, 3];

function pictureOf(name: TwistName): LinkView {
  const { shape: board, held } = TWISTS[name].place(PLAIN.board, MARKED, Random.fromSeed("help"));
  const twist = { name, held: cellList(held) };
  return { ...PLAIN, twist, board: visibleBoard({ board, twist }) };
}

const PICTURES = Object.fromEntries(TWIST_NAMES.map((name) => [name, pictureOf(name)]));

export function TwistHelp({ presenter }: { presenter: Presenter }): JSX.Element {
  const { twists } = useUi().t;
  const captions = Object.fromEntries(TWIST_NAMES.map((name) => [name, twists[name].rule]));
  return (
    <>
      <Points id="twists" title={twists.title} points={twists.help} />
      <Gallery presenter={presenter} name="twist" pictures={PICTURES} captions={captions} />
    </>
  );
}
