import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { Range } from "../../core/base/fields.ts";
import type { Refusal } from "../../core/base/refusal.ts";
import type { Catalogue } from "../messages/en.ts";
import { useUi } from "../ui.ts";
import { Icon } from "./icon.tsx";

/** A field's name is the sender's own text, so only this much of an unknown one is repeated. */
const LONGEST_FIELD_NAME = 40;

type FieldName = keyof Catalogue["fields"];

export function HiddenFields({ fields }: { fields: Readonly<Record<string, string>> }): JSX.Element {
  return (
    <>{Object.entries(fields).map(([name, value]) => <input type="hidden" name={name} value={value} />)}</>
  );
}

interface NewGameProps {
  action?: string;
  id?: string;
  fields: Readonly<Record<string, string>>;
  class?: string;
  children: Child;
}

/** A button that creates a game. */
export function NewGame(
  { id, action = "/games", fields, class: className = "button", children }: NewGameProps,
): JSX.Element {
  return (
    <form class="bare" method="post" action={action}>
      <HiddenFields fields={fields} />
      <button id={id} type="submit" class={className}>{children}</button>
    </form>
  );
}

/** Text to copy. The script reveals the Copy button. Without the script, one click selects the text. */
export function Copyable({ text }: { text: string }): JSX.Element {
  const { share } = useUi().t;
  return (
    <div class="copyable">
      <samp translate="no">{text}</samp>
      <button
        type="button"
        class="button"
        data-copy={text}
        data-copied={share.copied}
        data-failed={share.copyFailed}
        aria-live="polite"
      >
        <Icon name="copy" /> <span>{share.copy}</span>
      </button>
    </div>
  );
}

/** What was typed into a form that comes back, and why it was refused, if it was. */
export interface Rejected {
  readonly refusal?: Refusal;
  readonly typed: ReadonlyMap<string, string>;
}

/** Says what is wrong with a field, under the label that a player knows. Its name is there for programs. */
export function RefusalText({ refusal: { field, reason, label } }: { refusal: Refusal }): JSX.Element {
  const { fields, punctuation, causes } = useUi().t;
  const explain = causes[reason.cause] as (reason: Refusal["reason"]) => string;
  const name = field.slice(0, LONGEST_FIELD_NAME), known = Object.hasOwn(fields, label);
  return (
    <>
      {known ? fields[label as FieldName] : name}
      {known && <span hidden data-field={name}>{punctuation.brackets(name)}</span>}
      {punctuation.colon}
      {explain(reason)}
    </>
  );
}

/** Goes right after a field. With `unless`, it takes the refusals of all fields but those. */
export function FieldError(
  { name, unless, rejected }: { name?: string; unless?: readonly string[]; rejected?: Rejected },
): JSX.Element | null {
  const refusal = rejected?.refusal;
  if (!refusal || (unless ? unless.includes(refusal.field) : refusal.field !== name)) return null;
  return (
    <p id="complaint" class="field-error" role="alert">
      <RefusalText refusal={refusal} />
    </p>
  );
}

/** The attributes that tie the field at fault to its error, and bring it into view. */
export function faultAttributes(name: string, rejected?: Rejected): Record<string, string | boolean> {
  if (rejected?.refusal?.field !== name) return {};
  return { "aria-invalid": "true", "aria-describedby": "complaint", "autofocus": true };
}

interface NumberFieldsProps {
  limits: Readonly<Partial<Record<FieldName, Range>>>;
  presets: Readonly<Partial<Record<FieldName, number>>>;
  names: readonly FieldName[];
  rejected?: Rejected;
}

/**
 * A row of fields for numbers. They are text inputs, because `type="number"` drops the full-width digits of a Chinese
 * keyboard.
 */
export function NumberFields({ names, limits, presets, rejected }: NumberFieldsProps): JSX.Element {
  const { fields } = useUi().t;
  return (
    <>
      <div class="fields">
        {names.map((name) => (
          <label class="field">
            <b>{fields[name]}</b> <small>{limits[name]?.min}–{limits[name]?.max}</small>
            <input
              name={name}
              inputmode="numeric"
              size={4}
              placeholder={`${presets[name]}`}
              value={rejected?.typed.get(name)}
              {...faultAttributes(name, rejected)}
            />
          </label>
        ))}
      </div>
      {names.map((name) => <FieldError name={name} rejected={rejected} />)}
    </>
  );
}
