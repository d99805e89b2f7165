import type { MiddlewareHandler } from "hono";
import { getCookie } from "hono/cookie";
import { closeSession, isSessionOpen, openSession, SESSION_LIFETIME_MS } from "../../core/owner/sessions.ts";
import { NotFound } from "../../core/play/context.ts";
import { SignInPage, type SignInProblem } from "../../views/owner/sign_in.tsx";
import { type AdminToken, type Context, type Env, isHtmx } from "../context.ts";
import { remember } from "./cookies.ts";

/** Who may see the owner's pages: a browser with a session, or a program with the bearer token. */

const COOKIE = "owner";
const COOKIE_PATH = "/admin";

/** Without a token the owner's pages do not exist, so this throws a 404. */
export function adminTokenOf(c: Context): AdminToken {
  const token = c.get("adminToken");
  if (!token) throw new NotFound();
  c.header("X-Robots-Tag", "noindex");
  return token;
}

/** Hono's `bearerAuth` would answer 400 to a token with a space or a `!`, which an owner may well choose. */
function bearerOf(c: Context): string | undefined {
  return c.req.header("authorization")?.match(/^Bearer +(.+)$/i)?.[1];
}

/** Throws a 429 if too many wrong tokens have been tried. */
export async function hasBearerToken(c: Context): Promise<boolean> {
  const token = adminTokenOf(c), given = bearerOf(c);
  return given !== undefined && await token.accepts(c, given);
}

async function hasSession(c: Context): Promise<boolean> {
  const { value } = adminTokenOf(c), secret = getCookie(c, COOKIE);
  return secret !== undefined && await isSessionOpen(c.get("site"), value, secret);
}

/** Anyone else gets the sign-in form. routes/owner.tsx puts this before every route under `/admin`. */
export const ownerOnly: MiddlewareHandler<Env> = async (c, next) => {
  if (await hasSession(c) || await hasBearerToken(c)) return await next();
  if (bearerOf(c)) return askToSignIn(c, "wrong");
  if (c.req.method === "POST" || isHtmx(c)) return askToSignIn(c, "expired");
  return c.req.path === "/admin" ? c.render(<SignInPage />) : askToSignIn(c);
};

/** A 401 with the sign-in form. */
export function askToSignIn(c: Context, problem?: SignInProblem): Response | Promise<Response> {
  c.status(401);
  c.header("WWW-Authenticate", "Bearer");
  if (isHtmx(c)) c.header("HX-Redirect", "/admin");
  return c.render(<SignInPage problem={problem} />);
}

export async function signIn(c: Context): Promise<void> {
  const secret = await openSession(c.get("site"), adminTokenOf(c).value);
  remember(c, COOKIE, secret, { path: COOKIE_PATH, maxAge: SESSION_LIFETIME_MS / 1000 });
}

export async function signOut(c: Context): Promise<void> {
  const { value } = adminTokenOf(c), secret = getCookie(c, COOKIE);
  if (secret) await closeSession(c.get("site"), value, secret);
  remember(c, COOKIE, "", { path: COOKIE_PATH, maxAge: 0 });
}
