import type { JSX } from "hono/jsx/jsx-runtime";
import type { Target } from "../../core/moderation/target.ts";
import css from "../../static/css/moderation.css" with { type: "text" };
import { styleSheet } from "../assets.ts";
import type { Catalogue } from "../messages/en.ts";
import { HiddenFields } from "../parts/forms.tsx";
import { Icon } from "../parts/icon.tsx";
import { useUi } from "../ui.ts";

export const MODERATION_SHEET = styleSheet("moderation.css", css);

interface DecideProps {
  action: Exclude<keyof Catalogue["moderation"]["buttons"], "watch" | "cancel">;
  fields: Readonly<Record<string, string>>;
  /** In place of the action's usual words. It also makes the button the page's main one. */
  label?: string;
}

/** A button that makes one decision. */
export function Decide({ action, fields, label }: DecideProps): JSX.Element {
  const { buttons } = useUi().t.moderation;
  return (
    <form class="bare" method="post" action="/admin/queue">
      <HiddenFields fields={fields} />
      <button type="submit" class={label ? "button primary" : "button"} name="do" value={action}>
        {label ?? buttons[action]}
      </button>
    </form>
  );
}

export function sourceUrl(target: Target): string {
  return `/admin/sources/${"replay" in target ? target.replay : target.player}`;
}

export function WatchLink({ replay }: { replay: string }): JSX.Element {
  return (
    <a class="button" href={`/admin/r/${replay}`}>
      <Icon name="resume" /> {useUi().t.moderation.buttons.watch}
    </a>
  );
}

export function PlayerName({ name }: { name: string }): JSX.Element {
  return <bdi translate={name ? "no" : undefined}>{name || useUi().t.scores.anonymous}</bdi>;
}
