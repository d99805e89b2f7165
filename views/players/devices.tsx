import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { newSecret } from "../../core/base/ids.ts";
import { LINK_MINUTES } from "../../core/players/devices.ts";
import type { SignOutEffect } from "../../core/players/sign_out.ts";
import { Copyable, HiddenFields } from "../parts/forms.tsx";
import { Icon } from "../parts/icon.tsx";
import { Page } from "../parts/page.tsx";
import { QrCode } from "../parts/share.tsx";
import { useUi } from "../ui.ts";
import { ME_SHEET } from "./sheet.ts";

/** The small pages on which a player is linked, recovered or erased. */

interface DialogProps {
  title: string;
  icon?: string;
  here?: string;
  back?: string;
  /** For htmx, the panel alone. */
  fragment?: boolean;
  /** The page answers a post, and `here` shows it again. */
  posted?: boolean;
  children: Child;
}
type Framed = Pick<DialogProps, "fragment" | "posted">;

function Dialog({ title, icon, here = "/me", back, fragment, posted, children }: DialogProps): JSX.Element {
  const panel = (
    <section class="panel dialog">
      {icon && (
        <span class="emblem">
          <Icon name={icon} />
        </span>
      )}
      {children}
      {/* Turns the post in the browser's history into a GET, so that Back and a reload need not send it again. */}
      {posted && !fragment && (
        <i hidden hx-get={here} hx-trigger="load" hx-swap="none" hx-replace-url={here}></i>
      )}
    </section>
  );
  return fragment ? panel : <Page title={title} here={here} back={back} sheets={[ME_SHEET]}>{panel}</Page>;
}

export function DeviceLinkPage(
  { token, game, ...frame }: Framed & { token: string; game?: string },
): JSX.Element {
  const { t, origin } = useUi(), { devices } = t.me;
  const address = `${origin}/join/${token}`, back = game && `/g/${game}`;
  return (
    <Dialog title={devices.add} here="/me/devices" back={back} {...frame}>
      <p>{devices.scan}</p>
      <QrCode text={address} label={devices.qr} />
      <Copyable text={address} />
      <p class="muted">{devices.warning(LINK_MINUTES)}</p>
      <a class="button" href={back ?? "/me"}>{back ? t.nav.backToGame : t.me.back}</a>
    </Dialog>
  );
}

/** `visitor` is who this browser is now: no one, another player, or the link's own. */
export function JoinPage(
  { path, name, visitor }: { path: string; name: string; visitor: "new" | "other" | "same" },
): JSX.Element {
  const { join } = useUi().t.me;
  return (
    <Dialog title={join.title} icon="devices" here={path}>
      <h2>{join.ask(name)}</h2>
      <p>{{ new: join.brings, other: join.merges, same: join.same }[visitor]}</p>
      {visitor !== "same" && <p class="muted">{join.warning}</p>}
      <form method="post" action={path}>
        <HiddenFields fields={{ form: newSecret() }} />
        <button type="submit" class={visitor === "same" ? "button" : "button primary"}>{join.confirm}</button>
        <br />
        <a class="button" href="/">{join.cancel}</a>
      </form>
    </Dialog>
  );
}

export function NotJoinedPage({ path, why, fragment }: Framed & { path: string; why: string }): JSX.Element {
  const { me } = useUi().t;
  return (
    <Dialog title={me.join.title} icon="lock" here={path} fragment={fragment}>
      <p>{why}</p>
      <a class="button primary" href="/me">{me.back}</a>
    </Dialog>
  );
}

export function RecoveryKeyPage({ recoveryKey, ...frame }: Framed & { recoveryKey: string }): JSX.Element {
  const { t, origin } = useUi(), { recovery } = t.me;
  return (
    <Dialog title={recovery.title} icon="key" here="/me/recovery" {...frame}>
      <p>{recovery.keep}</p>
      <div id="recovery-key" class="bare">
        <Copyable text={recoveryKey} />
      </div>
      <p class="muted">{recovery.warning(`${origin}/recover`)}</p>
      <a class="button primary" href="/me">{recovery.saved}</a>
    </Dialog>
  );
}

export function KeyKeptPage({ fragment }: Framed): JSX.Element {
  const { recovery, back } = useUi().t.me;
  return (
    <Dialog title={recovery.title} icon="key" fragment={fragment}>
      <p>{recovery.kept}</p>
      <a class="button primary" href="/me#devices">{back}</a>
    </Dialog>
  );
}

export function RecoverPage(
  { typed, error, fragment }: Framed & { typed?: string; error?: string },
): JSX.Element {
  const { recovery } = useUi().t.me;
  return (
    <Dialog title={recovery.title} icon="key" here="/recover" fragment={fragment}>
      <form method="post" action="/recover">
        <label class="field">
          <b>{recovery.label}</b>
          <input
            name="key"
            value={typed}
            required
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            {...error && { "aria-invalid": "true", "aria-describedby": "complaint", "autofocus": true }}
          />
        </label>
        {error && <p id="complaint" class="field-error" role="alert">{error}</p>}
        <p class="muted">{recovery.merges}</p>
        <button type="submit" class="button primary">{recovery.submit}</button>
      </form>
    </Dialog>
  );
}

export function SignOutPage({ effect }: { effect: SignOutEffect }): JSX.Element {
  const { devices, signOut } = useUi().t.me, { browsers, links, keysEnded, keysKept } = effect;
  return (
    <Dialog title={devices.signOut} icon="leave" here="/me/sign-out">
      <h2>{signOut.ask(browsers)}</h2>
      <p>{signOut.effect}</p>
      {links > 0 && <p>{signOut.links(links)}</p>}
      {keysEnded > 0 && <p>{signOut.keysEnded(keysEnded)}</p>}
      <p class="muted">{keysKept > 0 ? signOut.keyKept : signOut.noKey}</p>
      <form method="post" action="/me/sign-out">
        <a class="button" href="/me#devices">{signOut.cancel}</a>
        <br />
        <button type="submit" class="button primary guarded">{signOut.confirm}</button>
      </form>
    </Dialog>
  );
}

export function SignedOutPage(): JSX.Element {
  const { signedOut, recovery, back } = useUi().t.me;
  return (
    <Dialog title={signedOut.title} icon="lock">
      <p>{signedOut.text}</p>
      <a class="button primary" href="/recover">{recovery.use}</a> <a class="button" href="/me">{back}</a>
    </Dialog>
  );
}

export function ErasePage({ fragment }: Framed): JSX.Element {
  const { data } = useUi().t.me;
  return (
    <Dialog title={data.erase} icon="trash" here="/me/delete" fragment={fragment}>
      <h2>{data.ask}</h2>
      <p>{data.effect}</p>
      <a href="/me/export">{data.download}</a>
      <form method="post" action="/me/delete">
        <HiddenFields fields={{ confirm: "on" }} />
        <a class="button" href="/me">{data.cancel}</a>
        <br />
        <button type="submit" class="button primary guarded">{data.confirm}</button>
      </form>
    </Dialog>
  );
}
