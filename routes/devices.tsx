import { Hono } from "hono";
import { getCookie } from "hono/cookie";
import type { Fields } from "../core/base/fields.ts";
import { isSecret } from "../core/base/ids.ts";
import { Refusal } from "../core/base/refusal.ts";
import { NotFound } from "../core/play/context.ts";
import {
  accept,
  type Invitation,
  isDeviceLink,
  linkUsedBy,
  makeDeviceLink,
  makeRecoveryKey,
  MAX_TYPED_KEY_LENGTH,
  newcomerAt,
  readDeviceLink,
  readRecoveryKey,
} from "../core/players/devices.ts";
import { MAX_MERGES } from "../core/players/merge.ts";
import { signOutEffect, signOutOthers } from "../core/players/sign_out.ts";
import {
  DeviceLinkPage,
  JoinPage,
  KeyKeptPage,
  NotJoinedPage,
  RecoverPage,
  RecoveryKeyPage,
  SignOutPage,
} from "../views/players/devices.tsx";
import { type Context, type Env, isHtmx } from "./context.ts";
import { remember } from "./middleware/cookies.ts";
import { limit } from "./middleware/limits.ts";
import { needsCookies } from "./middleware/needs_cookies.ts";
import { enrolBrowser, playerOf, secretOf, viewerOf } from "./middleware/player.ts";
import { answerSignedOut, unlessSignedOut } from "./middleware/signed_out.tsx";
import { fieldsOf, formAs } from "./validators.ts";

const JOINED = "/me?done=joined";

/**
 * The store keeps only the digest of a new link or key. So the browser holds it in a cookie, from which its page
 * can be shown again after a reload or a switch of language.
 */
const SHOWN_COOKIES = ["new-link", "new-key"] as const;
const SHOWN_OPTIONS = { path: "/me", maxAge: 3600 };

/** Our forms carry a random `form`, by which one that is sent again is known. Programs need send none. */
const formId = formAs((fields) => {
  const form = fields.get("form");
  return { form: form && isSecret(form) ? form : undefined };
});

/** One player in several browsers. */
export const deviceRoutes = new Hono<Env>()
  .get("/me/devices", async (c) => {
    const token = getCookie(c, "new-link") ?? "", link = await readDeviceLink(c.get("site"), token);
    if (!await isOwn(c, link)) return c.redirect("/me#devices", 303);
    return c.render(<DeviceLinkPage token={token} game={link!.game} />);
  })
  .post(
    "/me/devices",
    limit("creating"),
    needsCookies,
    formAs((form) => readGame(fieldsOf(form))),
    unlessSignedOut,
    async (c) => {
      const { game } = c.req.valid("form");
      const token = await makeDeviceLink(c.get("site"), (await enrolBrowser(c)).secret, game);
      remember(c, "new-link", token, SHOWN_OPTIONS);
      return c.render(<DeviceLinkPage token={token} game={game} fragment={isHtmx(c)} posted />);
    },
  )
  .get("/join/:token", limit("creating"), async (c) => {
    const invitation = await invitationOf(c, c.req.param("token"));
    if (!invitation) return refuse(c, "gone");
    const { id, name } = invitation.host, own = await viewerOf(c);
    return c.render(
      <JoinPage path={c.req.path} name={name} visitor={own ? own === id ? "same" : "other" : "new"} />,
    );
  })
  .post("/join/:token", limit("creating"), needsCookies, formId, async (c) => {
    const site = c.get("site"), token = c.req.param("token"), invitation = await invitationOf(c, token);
    const browser = await playerOf(c)
      ? { secret: secretOf(c)!, fresh: false }
      : newcomerAt(token, c.req.valid("form").form);
    // As in `join`, the cookie comes before the commit.
    if (invitation) remember(c, "player", browser.secret);
    const outcome = invitation ? await accept(site, invitation, browser) : "gone";
    if (outcome === "full" || outcome === "banned") return refuse(c, outcome);
    const link = outcome === "joined" ? invitation : await linkUsedBy(site, token, browser.secret);
    if (!link) return refuse(c, "gone");
    if (!invitation) remember(c, "player", browser.secret);
    return c.redirect(link.game ? `/g/${link.game}` : JOINED, 303);
  })
  .get("/me/recovery", async (c) => {
    const key = (getCookie(c, "new-key") ?? "").slice(0, MAX_TYPED_KEY_LENGTH);
    if (!await isOwn(c, await readRecoveryKey(c.get("site"), key))) return c.redirect("/me#devices", 303);
    return c.render(<RecoveryKeyPage recoveryKey={key} />);
  })
  .post("/me/recovery", limit("creating"), needsCookies, formId, unlessSignedOut, async (c) => {
    const key = await makeRecoveryKey(
      c.get("site"),
      (await enrolBrowser(c)).secret,
      c.req.valid("form").form,
    );
    if (key) {
      remember(c, "new-key", key, SHOWN_OPTIONS);
      return c.render(<RecoveryKeyPage recoveryKey={key} fragment={isHtmx(c)} posted />);
    }
    c.status(409);
    return c.render(<KeyKeptPage fragment={isHtmx(c)} />);
  })
  .get("/recover", (c) => c.render(<RecoverPage />))
  .post("/recover", needsCookies, limit("creating"), formAs(), async (c) => {
    c.get("limiter").require(c, "guessing");
    const typed = c.req.valid("form").get("key") ?? "", fits = typed.length <= MAX_TYPED_KEY_LENGTH;
    const outcome = await join(c, fits ? await readRecoveryKey(c.get("site"), typed) : null);
    if (outcome === "joined") return c.redirect(JOINED, 303);
    if (outcome === "full" || outcome === "banned") return refuse(c, outcome);
    c.get("limiter").charge(c, "guessing");
    c.status(400);
    const error = c.get("ui").t.me.recovery.wrong;
    return c.render(<RecoverPage typed={fits ? typed : ""} error={error} fragment={isHtmx(c)} />);
  })
  .get("/me/sign-out", async (c) => {
    const player = await viewerOf(c);
    if (!player) return answerSignedOut(c);
    return c.render(<SignOutPage effect={await signOutEffect(c.get("site"), player, secretOf(c)!)} />);
  })
  .post("/me/sign-out", limit("creating"), async (c) => {
    if (!await playerOf(c)) return answerSignedOut(c);
    await signOutOthers(c.get("site"), secretOf(c)!);
    return c.redirect("/me?done=signedOut", 303);
  });

/** The player has left the page of a new link or key, so it can no longer be shown. */
export function forgetShownSecrets(c: Context): void {
  for (const name of SHOWN_COOKIES) {
    if (getCookie(c, name)) remember(c, name, "", { ...SHOWN_OPTIONS, maxAge: 0 });
  }
}

async function isOwn(c: Context, invitation: Invitation | null): Promise<boolean> {
  return invitation !== null && invitation.host.id === await viewerOf(c);
}

function readGame(fields: Fields): { game?: string } {
  const game = fields.get("game");
  if (game !== undefined && !isSecret(game)) throw new Refusal("game", { cause: "malformed" });
  return { game };
}

/**
 * Reads a device link. Only an unknown token counts against the limit on guesses, so a class can open many used links.
 */
async function invitationOf(c: Context, token: string): Promise<Invitation | null> {
  if (!isSecret(token)) throw new NotFound();
  const site = c.get("site"), limiter = c.get("limiter");
  limiter.require(c, "guessing");
  const invitation = await readDeviceLink(site, token);
  if (!invitation && !await isDeviceLink(site, token)) limiter.charge(c, "guessing");
  return invitation;
}

/** The cookie is set before the commit, so a browser is joined even if the store's answer is lost. */
async function join(c: Context, invitation: Invitation | null): ReturnType<typeof accept> {
  return invitation ? accept(c.get("site"), invitation, await enrolBrowser(c)) : "gone";
}

function refuse(c: Context, why: "gone" | "full" | "banned"): Response | Promise<Response> {
  const { me: { join }, moderation } = c.get("ui").t, path = c.req.path;
  c.status(why === "gone" ? 410 : 409);
  return c.render(
    <NotJoinedPage
      path={path}
      why={{ gone: join.gone, full: join.full(MAX_MERGES), banned: moderation.cannotMerge }[why]}
      fragment={isHtmx(c)}
    />,
  );
}
