import { Hono } from "hono";
import { type Fields, readNumber, requireChoice } from "../core/base/fields.ts";
import { Refusal } from "../core/base/refusal.ts";
import {
  approve,
  ban,
  banSource,
  NotApplicable,
  reachOfSource,
  removeResult,
  resetName,
  unban,
  undo,
} from "../core/moderation/decisions.ts";
import { decisionId, readDecisionId, readLog, readLogLine } from "../core/moderation/log.ts";
import { findCase, readQueue } from "../core/moderation/queue.ts";
import type { DecisionKey } from "../core/moderation/records.ts";
import { dismissComplaints } from "../core/moderation/complaints.ts";
import { playerOfTarget, readTarget } from "../core/moderation/target.ts";
import type { Site } from "../core/play/context.ts";
import { inspectReplay } from "../core/play/replay.ts";
import { idsOf } from "../core/players/identity.ts";
import { LogPage } from "../views/moderation/log.tsx";
import { QueuePage } from "../views/moderation/queue.tsx";
import { SourcePage } from "../views/moderation/source.tsx";
import { ReplayFragment, ReplayPage } from "../views/pages/replay.tsx";
import { type Context, type Env, isHtmx } from "./context.ts";
import { sendError } from "./middleware/errors.tsx";
import { replayPosition } from "./replays.tsx";
import { readTargetField } from "./reports.tsx";
import { fieldsOf, formAs, queryAs } from "./validators.ts";

const LONGEST_WAIT_MS = 20_000;

/** By the form's `do`. Each gives the line of the log to show afterwards, if it has one. */
const ACTIONS = {
  resetName: (site, fields) => resetName(site, readTargetField(fields)),
  ban: (site, fields) => ban(site, readTargetField(fields)),
  unban: (site, fields) => unban(site, readTargetField(fields)),
  remove: (site, fields) => removeResult(site, readReplay(fields)),
  approve: (site, fields) => approve(site, readReplay(fields)),
  banSource: (site, fields) => banSource(site, readTargetField(fields)),
  async undo(site, fields) {
    const key = readDecisionId(fields.get("decision") ?? "");
    if (!key) throw new Refusal("decision", { cause: "malformed" });
    await undo(site, key);
    return key;
  },
  async dismiss(site, fields) {
    const ids = await idsOf(site, await playerOfTarget(site, readTargetField(fields)));
    await dismissComplaints(site, readSeen(site, fields), ids);
    return null;
  },
  async dismissAll(site, fields) {
    await dismissComplaints(site, readSeen(site, fields));
    return null;
  },
} satisfies Record<string, (site: Site, fields: Fields) => Promise<DecisionKey | null>>;

const pageNumber = queryAs((query) => ({ page: readNumber(query, "page", { min: 1, max: 1e6 }) ?? 1 }));

/** The app adds these after routes/owner.tsx, which puts them behind the owner's sign-in. */
export const moderationRoutes = new Hono<Env>()
  .get("/admin/queue", async (c) => {
    const site = c.get("site"), now = site.clock(), { done = "", find } = c.req.query();
    const key = readDecisionId(done), target = find === undefined ? undefined : readTarget(find);
    const [queue, line, found] = await Promise.all([
      readQueue(site),
      key ? readLogLine(site, key) : undefined,
      target && findCase(site, target),
    ]);
    return c.render(<QueuePage queue={queue} now={now} done={line} found={found} />);
  })
  .post("/admin/queue", formAs(fieldsOf), (c) =>
    ifApplicable(c, async () => {
      const fields = c.req.valid("form");
      const action = requireChoice(fields, "do", Object.keys(ACTIONS) as (keyof typeof ACTIONS)[]);
      const key = await unlessSlow(ACTIONS[action](c.get("site"), fields));
      if (key === "slow") return c.redirect("/admin/log", 303);
      return c.redirect(key ? `/admin/queue?done=${decisionId(key)}` : "/admin/queue", 303);
    }))
  .get("/admin/sources/:id", (c) =>
    ifApplicable(c, async () => {
      const target = readTarget(c.req.param("id"));
      if (!target) throw new NotApplicable("entry");
      return c.render(<SourcePage target={target} reach={await reachOfSource(c.get("site"), target)} />);
    }))
  .get("/admin/r/:id", replayPosition, async (c) => {
    const id = c.req.param("id"), { move, play } = c.req.valid("query");
    const replay = await inspectReplay(c.get("site"), id, move);
    const props = { id, replay, playing: play && replay.scene.step < replay.moves, forOwner: true };
    return c.render(isHtmx(c) ? <ReplayFragment {...props} /> : <ReplayPage {...props} />);
  })
  .get("/admin/log", pageNumber, async (c) => {
    return c.render(<LogPage lines={await readLog(c.get("site"))} page={c.req.valid("query").page} />);
  });

/**
 * Stops waiting before a proxy would. A source with thousands of players takes longer, and the work goes on. If it
 * then fails, the log still shows it as not finished, and the sweep takes it up.
 */
async function unlessSlow<Result>(work: Promise<Result>): Promise<Result | "slow"> {
  const { promise: slow, resolve } = Promise.withResolvers<"slow">();
  const timer = setTimeout(resolve, LONGEST_WAIT_MS, "slow");
  return await Promise.race([work, slow]).finally(() => clearTimeout(timer));
}

/** Answers 404, and says what is missing, if the decision's target is not there. */
async function ifApplicable(c: Context, respond: () => Promise<Response>): Promise<Response> {
  try {
    return await respond();
  } catch (error) {
    if (!(error instanceof NotApplicable)) throw error;
    return sendError(c, 404, c.get("ui").t.moderation.missing[error.missing]);
  }
}

function readReplay(fields: Fields): string {
  const target = readTargetField(fields);
  if ("replay" in target) return target.replay;
  throw new Refusal("replay", { cause: "malformed" });
}

/** When the page that is being answered was made. */
function readSeen({ clock }: Site, fields: Fields): number {
  return readNumber(fields, "seen", { min: 0, max: Number.MAX_SAFE_INTEGER }) ?? clock();
}
