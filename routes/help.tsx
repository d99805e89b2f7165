import { Hono } from "hono";
import { getCookie } from "hono/cookie";
import type { CellClick } from "../core/base/puzzle.ts";
import { MOST_PRACTICE_CLICKS, viewAfter } from "../core/play/practice.ts";
import { PUZZLE_NAMES, type PuzzleName, PUZZLES } from "../core/puzzles.ts";
import { hasKey, withKey } from "../core/store/receipts.ts";
import { HelpPage, Practice, type Practised } from "../views/pages/help.tsx";
import { leadingBack } from "../views/urls.ts";
import { type Context, type Env, isHtmx } from "./context.ts";
import { cellFragment } from "./focus.ts";
import { remember } from "./middleware/cookies.ts";
import { pauseGameLeft } from "./middleware/pause.ts";
import { checkedKey, formAs, parseCell, parseCells } from "./validators.ts";
import { backOf } from "./way_back.ts";

const FOR_THIS_VISIT = { path: "/help", maxAge: undefined };

/**
 * A practice board's clicks so far are kept in a cookie. A hidden field would not do: a click that waits in
 * htmx's queue carries the fields from when it was made, but the cookies from when it is sent.
 */
export const helpRoutes = new Hono<Env>().get("/help", pauseGameLeft, (c) => {
  const practice = PUZZLE_NAMES.map((puzzle) => practised(puzzle, clicksOf(c, puzzle)));
  return c.render(<HelpPage practice={practice} back={backOf(c)} />);
});

for (const puzzle of PUZZLE_NAMES) {
  helpRoutes.post(`/help/${puzzle}`, formAs(), (c) => {
    const form = c.req.valid("form");
    const repeated = isRepeatedPost(c, `practice-${puzzle}-keys`);
    const earlier = clicksOf(c, puzzle), { view, restarted: lost } = practised(puzzle, earlier);
    const all = [...lost ? [] : earlier, ...repeated ? [] : parseCells(form.getAll("cell"))];
    const clicks = form.has("restart") || all.length > MOST_PRACTICE_CLICKS ? [] : all;
    const cookie = clicks.map(({ target, expected }) => `${target}.${expected}`).join("_");
    remember(c, `practice-${puzzle}`, cookie, FOR_THIS_VISIT);
    const back = backOf(c);
    if (!isHtmx(c)) {
      const isOpen = practised(puzzle, clicks).view.status === "playing";
      const cell = isOpen && cellFragment(c, `practice-${puzzle}-board`, view, clicks.at(-1));
      return c.redirect(leadingBack("/help", back) + (cell || `#practice-${puzzle}`), 303);
    }
    const forgotten = form.has("begun") && getCookie(c, `practice-${puzzle}`) === undefined;
    return c.render(<Practice back={back} forgotten={forgotten} {...practised(puzzle, clicks)} />);
  });
}

/**
 * Notes the post's `Idempotency-Key`, and says whether it was noted before. A practice board has no stored record, so
 * its receipts are in a cookie. A reply that broke off may have set the cookies, and its post then comes again.
 */
function isRepeatedPost(c: Context, cookie: string): boolean {
  const key = checkedKey(c.req.header("idempotency-key"));
  const keys = Uint32Array.from(getCookie(c, cookie)?.split("_") ?? [], Number);
  if (hasKey(keys, key)) return true;
  if (key) remember(c, cookie, withKey(keys, key).join("_"), FOR_THIS_VISIT);
  return false;
}

function clicksOf(c: Context, puzzle: PuzzleName): CellClick[] {
  const values = getCookie(c, `practice-${puzzle}`)?.split("_", MOST_PRACTICE_CLICKS) ?? [];
  return values.map(parseCell).filter((click) => click !== null);
}

/** A lost board is replaced by a new one. Its clicks stay in the cookie until the next click, so a reload still says why. */
function practised(puzzle: PuzzleName, clicks: readonly CellClick[]): Practised {
  const view = viewAfter(puzzle, { board: PUZZLES[puzzle].practice }, clicks);
  return view.status === "over"
    ? { ...practised(puzzle, []), restarted: true }
    : { view, clicks: clicks.length };
}
