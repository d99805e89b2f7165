import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { CLASSIC, LINES_98 } from "../../core/lines/ruleset.ts";
import { illustrate } from "../../core/play/practice.ts";
import { Gallery, Points } from "../game/gallery.tsx";
import type { Presenter } from "../game/presenter.ts";
import { useUi } from "../ui.ts";

const PICTURES = {
  line: illustrate("lines", { board: "......./..2..../.1111../....3../..4.33./......./..1...." }, [44, 19]),
  blocked: illustrate("lines", { board: "...2.../..3..../.4...../5....1./......./..6..../......." }, [26, 0]),
};

const PICTURES_98 = { landing: illustrate("lines", { mode: "98" }, []) };
const LENGTHS = [5, 6, 7, 8, 9];

export function Help({ presenter, practice }: { presenter: Presenter; practice: Child }): JSX.Element {
  const { t } = useUi(), { help } = t.lines;
  return (
    <>
      <p>{help.rule}</p>
      <Gallery presenter={presenter} name="lines" pictures={PICTURES} captions={help.pictures} />
      {practice}
      <Points title={t.help.scoring} points={help.scoring(LENGTHS.map(CLASSIC.points))} />
      <Points id="lines-98" title={t.lines.modes["98"]} points={help.lines98(LENGTHS.map(LINES_98.points))} />
      <Gallery
        presenter={presenter}
        name="lines98"
        pictures={PICTURES_98}
        captions={{ landing: help.landing }}
      />
    </>
  );
}
