import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { RoomAction } from "../../core/rooms/room.ts";
import { HiddenFields } from "../parts/forms.tsx";
import { roomUrl } from "./urls.ts";

interface RoomFormProps {
  code: string;
  action: RoomAction["type"];
  fields?: Readonly<Record<string, string>>;
  class?: string;
  trigger?: string;
  /** Fields outside the form that htmx sends along. */
  include?: string;
  children: Child;
}

/** A plain form that acts in the room. With htmx, its answer is morphed into `#room`. */
export function RoomForm(props: RoomFormProps): JSX.Element {
  const { code, action, fields, class: className = "bare", trigger, include, children } = props,
    url = roomUrl(code);
  return (
    <form
      class={className}
      method="post"
      action={url}
      hx-post={url}
      hx-trigger={trigger}
      hx-include={include}
      hx-target="#room"
      hx-sync="#room:queue all"
    >
      <HiddenFields fields={{ do: action, ...fields }} />
      {children}
    </form>
  );
}
