import type { JSX } from "hono/jsx/jsx-runtime";
import type { Control } from "../../core/base/puzzle.ts";
import css from "../../static/css/question.css" with { type: "text" };
import { styleSheet } from "../assets.ts";
import { useUi } from "../ui.ts";

/** A page needs it if one of its buttons would cost the game its rank. */
export const QUESTION_SHEET = styleSheet("question.css", css);

/** The checkbox that turns the question off. Each control has its own, because a form may not repeat a name. */
export function rememberField(control: string): string {
  return `remember-${control}`;
}

/** Asks whether a control is worth the game's rank. It lies in the game's form, inside a `<details>`. */
export function RankQuestion({ control }: { control: Exclude<Control, "use"> }): JSX.Element {
  const { controls } = useUi().t, words = controls.question;
  return (
    <div class="panel question" role="group" aria-labelledby={`question-${control}`}>
      <p id={`question-${control}`}>{words.text}</p>
      <label>
        <input type="checkbox" name={rememberField(control)} /> {words.remember}
      </label>
      <div>
        {/* Without the script, this loads the page again, which closes the question. */}
        <a class="button" href="" data-cancel>{words.no}</a>{" "}
        <button type="submit" name="do" value={control} class="button primary">
          {words.yes(controls[control])}
        </button>
      </div>
    </div>
  );
}
