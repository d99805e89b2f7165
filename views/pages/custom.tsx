import type { JSX } from "hono/jsx/jsx-runtime";
import type { PuzzleName } from "../../core/puzzles.ts";
import { faultAttributes, FieldError, HiddenFields, type Rejected } from "../parts/forms.tsx";
import { Page } from "../parts/page.tsx";
import { PRESENTERS } from "../puzzles.ts";
import { useUi } from "../ui.ts";

/** The form for a game of one's own. After a refusal it comes back with all that was typed. */
export function CustomPage({ puzzle, rejected }: { puzzle: PuzzleName; rejected?: Rejected }): JSX.Element {
  const { t } = useUi(), { custom, fields } = t;
  const presenter = PRESENTERS[puzzle], words = t[puzzle].custom;
  return (
    <Page title={words.title} description={custom.about} here={`/custom/${puzzle}`}>
      <form class="card" method="post" action="/games">
        <p class="muted">{custom.about}</p>
        <HiddenFields fields={{ game: puzzle, notation: "auto" }} />
        <presenter.CustomFields rejected={rejected} />
        <label class="field">
          <b>{fields.seed}</b> <small>{custom.seed}</small>
          <input
            name="seed"
            value={rejected?.typed.get("seed")}
            autocapitalize="off"
            {...faultAttributes("seed", rejected)}
          />
        </label>
        <FieldError name="seed" rejected={rejected} />
        <label class="field">
          <b>{fields.board}</b> <small>{words.board}</small>
          {/* The browser drops a line break that comes first, so it is given one to drop. */}
          <textarea
            name="board"
            rows={presenter.example.split("\n").length + 1}
            placeholder={presenter.example}
            spellcheck={false}
            autocapitalize="off"
            {...faultAttributes("board", rejected)}
          >
            {`\n${rejected?.typed.get("board") ?? ""}`}
          </textarea>
        </label>
        <FieldError name="board" rejected={rejected} />
        <button type="submit" class="button primary large">{custom.create}</button>
      </form>
    </Page>
  );
}
