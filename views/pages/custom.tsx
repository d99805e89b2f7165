import type { JSX } from "hono/jsx/jsx-runtime";
import { customMode } from "../../core/play/custom.ts";
import type { AnyView, PuzzleName } from "../../core/puzzles.ts";
import { Board } from "../board/board.tsx";
import { cssVariables } from "../board/style.ts";
import { faultAttributes, FieldError, HiddenFields, RefusalText, type Rejected } from "../parts/forms.tsx";
import { LanguagePicker } from "../parts/language_picker.tsx";
import { Page } from "../parts/page.tsx";
import { PRESENTERS } from "../puzzles.ts";
import { type Language, useUi } from "../ui.ts";
import { leaderboardName } from "./board_tabs.tsx";

export interface CustomProps {
  puzzle: PuzzleName;
  filled: Rejected;
  /** The typed position, as it is read. */
  view?: AnyView;
}

export function customUrl(puzzle: PuzzleName, typed: ReadonlyMap<string, string>, lang?: Language): string {
  const query = `${new URLSearchParams({ ...Object.fromEntries(typed), ...lang && { lang } })}`;
  return `/custom/${puzzle}${query && `?${query}`}`;
}

/** The form for a game of one's own. After a refusal it comes back with all that was typed. */
export function CustomPage(props: CustomProps): JSX.Element {
  const { puzzle, filled: rejected } = props;
  const ui = useUi(), { t } = ui, { custom, fields } = t;
  const presenter = PRESENTERS[puzzle], words = t[puzzle].custom, here = `/custom/${puzzle}`;
  const ranked = customMode(puzzle).rankings.map(({ leaderboard }) =>
    leaderboardName(t, { puzzle, leaderboard })
  );
  return (
    <Page
      title={words.title}
      description={custom.about}
      here={here}
      sheets={presenter.sheets(ui)}
      languageSwitch={<FormLanguageSwitch here={here} />}
    >
      <form id="custom" class="card" method="post" action="/games">
        <p class="muted">{custom.about} {ranked.length > 0 ? custom.ranked(ranked) : custom.unranked}</p>
        <HiddenFields fields={{ game: puzzle }} />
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
        <div
          id="preview"
          aria-live="polite"
          hx-get={here}
          hx-include="#custom"
          hx-trigger="input from:#custom delay:250ms"
          hx-swap="innerHTML"
          hx-sync="this:replace"
        >
          <Preview {...props} />
        </div>
        <button type="submit" class="button primary large">{custom.create}</button>
        <button type="submit" class="button unscripted" formmethod="get" formaction={`${here}#preview`}>
          {custom.preview}
        </button>
      </form>
    </Page>
  );
}

/** The board as it is read, or why it cannot be. `live` is for the answer to typing, which fills only this. */
export function Preview({ puzzle, filled, view, live }: CustomProps & { live?: boolean }): JSX.Element {
  const { refusal, typed } = filled;
  if (view) {
    const { rows, cols } = view.board;
    return (
      <figure class="reading" style={cssVariables({ cols })}>
        <figcaption class="muted">{useUi().t.custom.read(rows, cols)}</figcaption>
        <div aria-hidden="true">
          <Board presenter={PRESENTERS[puzzle]} view={view} name="reading" step={0} />
        </div>
      </figure>
    );
  }
  if (!live || !refusal || !typed.has("board")) return <FieldError name="board" rejected={filled} />;
  return (
    <p class="field-error">
      <RefusalText refusal={refusal} />
    </p>
  );
}

/**
 * The language picker with submit buttons, so that what was typed is kept. Enter presses a form's first button, so a
 * hidden ordinary one comes before it.
 */
function FormLanguageSwitch({ here }: { here: string }): JSX.Element {
  return (
    <>
      <input type="submit" form="custom" class="unseen" tabindex={-1} aria-hidden="true" />
      <LanguagePicker
        choice={(language, attributes, name) => (
          <button
            type="submit"
            form="custom"
            formmethod="get"
            formaction={here}
            name="switch"
            value={language}
            {...attributes}
          >
            {name}
          </button>
        )}
      />
    </>
  );
}
