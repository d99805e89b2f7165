import type { JSX } from "hono/jsx/jsx-runtime";

/** The words on one of the menu's large buttons. */
export function Entry({ name, note }: { name: string; note: string }): JSX.Element {
  return (
    <>
      <b>{name}</b> <small>{note}</small>
    </>
  );
}
