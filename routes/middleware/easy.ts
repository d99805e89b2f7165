import type { MiddlewareHandler } from "hono";
import { readChoice } from "../../core/base/fields.ts";
import { SETTINGS } from "../../views/ui.ts";
import type { Env } from "../context.ts";
import { remember } from "./cookies.ts";

/** A chat app may take the punctuation after a link as a part of it. */
const STUCK_PUNCTUATION = /[^a-z]+$/i;
const LONGEST_VALUE = 20;

/**
 * `?easy=on` turns easy mode on and stays in the address, so it still holds when a chat app hands the page to another
 * browser, and without cookies. `?easy=off` leads on to the plain menu, so that Back cannot turn the mode off again.
 */
export const switchEasyMode: MiddlewareHandler<Env> = async (c, next) => {
  const typed = c.req.query("easy")?.slice(0, LONGEST_VALUE).replace(STUCK_PUNCTUATION, "");
  if (!typed) return await next();
  const easy = readChoice(new Map([["easy", typed]]), "easy", SETTINGS.easy)!, ui = c.get("ui");
  remember(c, "easy", easy);
  if (easy === "off") return c.redirect("/", 303);
  c.set("ui", { ...ui, settings: { ...ui.settings, easy } });
  return await next();
};
