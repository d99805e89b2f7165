import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { RoomAction } from "../../core/rooms/act.ts";
import { HiddenFields } from "../parts/forms.tsx";
import { roomUrl } from "./urls.ts";

interface RoomFormProps {
  code: string;
  /** Left out where each button names its own. */
  action?: RoomAction["type"] | "skip" | "say" | "mute" | "unmute";
  fields?: Readonly<Record<string, string>>;
  class?: string;
  trigger?: string;
  children: Child;
}

/** A plain form that acts in the room. With htmx, its answer is morphed into `#room`. */
export function RoomForm(props: RoomFormProps): JSX.Element {
  const { code, action, fields, class: className = "bare", trigger, children } = props,
    url = roomUrl(code);
  return (
    <form
      class={className}
      method="post"
      action={url}
      hx-post={url}
      hx-trigger={trigger}
      hx-target="#room"
      hx-sync="#room:queue all"
    >
      <HiddenFields fields={{ ...action && { do: action }, ...fields }} />
      {children}
    </form>
  );
}

interface SelectProps {
  id: string;
  name: string;
  label: string;
  choices: readonly (readonly [value: string, words: string])[];
  chosen: string;
}

export function Select({ id, name, label, choices, chosen }: SelectProps): JSX.Element {
  return (
    <>
      <label for={id}>{label}</label>
      <select id={id} name={name}>
        {choices.map(([value, words]) => <option value={value} selected={value === chosen}>{words}</option>)}
      </select>
    </>
  );
}
