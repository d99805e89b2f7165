import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { Entry } from "../parts/entry.tsx";
import { NewGame } from "../parts/forms.tsx";
import { Icon } from "../parts/icon.tsx";

/** A button of the menu. `picture` may be an icon's name. `to` is an address, or the fields of a new game. With `kind`, they open a room. */
export type MenuMode = readonly [
  picture: Child,
  name: string,
  note: string,
  to: string | Readonly<Record<string, string>>,
];

export function ModeButtons(
  { modes, children }: { modes: readonly MenuMode[]; children?: Child },
): JSX.Element {
  return <div class="modes">{children} {modes.map((mode) => <ModeButton mode={mode} />)}</div>;
}

interface ModeButtonProps {
  mode: MenuMode;
  class?: string;
  id?: string;
}

export function ModeButton({ mode, class: className = "entry", id }: ModeButtonProps): JSX.Element {
  const [picture, name, note, to] = mode;
  const face = (
    <>
      {typeof picture === "string" ? <Icon name={picture} /> : picture} <Entry name={name} note={note} />
      <br />
    </>
  );
  return typeof to === "string"
    ? <a id={id} class={className} href={to}>{face}</a>
    : (
      <NewGame id={id} action={"kind" in to ? "/rooms" : undefined} fields={to} class={className}>
        {face}
      </NewGame>
    );
}

interface FoldProps {
  id: string;
  picture: Child;
  name: string;
  note: string;
  /** Tells of something inside that is new. */
  news?: string;
  children: Child;
}

/** A card that is one control until it is opened. It needs no script. */
export function Fold({ id, picture, name, note, news, children }: FoldProps): JSX.Element {
  return (
    <details id={id} class="fold">
      <summary>
        {picture} <Entry name={name} note={note} /> {news && <mark class="news">{news}</mark>}
        <Icon name="forward" />
      </summary>
      <div>{children}</div>
    </details>
  );
}
