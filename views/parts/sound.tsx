import type { JSX } from "hono/jsx/jsx-runtime";
import { FILES } from "../files.ts";
import { SCRIPTS } from "../scripts.ts";
import { type Settings, useUi } from "../ui.ts";
import { Icon } from "./icon.tsx";

function isAudible({ effects, music }: Settings): boolean {
  return effects === "on" || music === "on";
}

/** A muted page loads nothing of the sound. */
export function SoundScript(): JSX.Element | null {
  const { settings } = useUi();
  if (!isAudible(settings)) return null;
  return (
    <script
      type="module"
      src={SCRIPTS["sound.js"].url}
      data-tunes={FILES.tunes.url}
      data-effects={settings.effects}
      data-music={settings.music}
    >
    </script>
  );
}

interface SoundButtonProps {
  /** The page to which a browser without the script comes back. */
  back: string;
  /** Also sends the sound's script, for a page that was loaded with the sound off. */
  withScript?: boolean;
}

/** Turns all sound on or off. It swaps only itself, so the game goes on. Keep it outside `Arena`. */
export function SoundButton({ back, withScript }: SoundButtonProps): JSX.Element {
  const { t, settings } = useUi();
  const audible = isAudible(settings), url = `/settings/sound?back=${back}`;
  return (
    <form
      id="sound"
      class="bare"
      method="post"
      action={url}
      hx-post={url}
      hx-swap="outerMorph"
      hx-sync="this:queue all"
      data-effects={settings.effects}
      data-music={settings.music}
    >
      <button
        id="sound-button"
        type="submit"
        class="tool"
        name="sound"
        value={audible ? "off" : "on"}
        title={t.nav.sound}
        aria-pressed={audible ? "true" : "false"}
      >
        <Icon name={audible ? "sound" : "muted"} /> <span class="unseen">{t.nav.sound}</span>
      </button>
      {withScript && <SoundScript />}
    </form>
  );
}
