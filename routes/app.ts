import { Hono } from "hono";
import { VERSION } from "../core/base/version.ts";
import { reserveLabels } from "../core/names/verdict.ts";
import type { Site } from "../core/play/context.ts";
import { Seating } from "../core/play_now/queue.ts";
import { RoomFeeds } from "../core/rooms/feed.ts";
import { CATALOGUES, reservedLabels } from "../views/languages.ts";
import { aboutRoutes } from "./about.tsx";
import { assetRoutes } from "./assets.ts";
import { CHALLENGE, challengeRoutes } from "./challenges.tsx";
import { clickRoutes } from "./clicks.ts";
import type { Env } from "./context.ts";
import { crawlerRoutes } from "./crawlers.tsx";
import { customRoutes } from "./custom.tsx";
import { gameRoutes } from "./games.tsx";
import { helpRoutes } from "./help.tsx";
import { landingRoutes } from "./landing.tsx";
import { linesRoutes } from "./lines.tsx";
import { trainerRoutes } from "./lines_trainer.tsx";
import { linkRoutes } from "./link.tsx";
import { lobbyRoutes } from "./lobby.tsx";
import { createMetrics } from "./metrics.ts";
import { senderOf } from "./middleware/address.ts";
import { guardedToken } from "./middleware/admin_token.ts";
import { countRequests } from "./middleware/counting.ts";
import { answerErrors, answerNotFound, type Log } from "./middleware/error_handler.tsx";
import { formsOnly, sameSiteOnly, securityHeaders, smallBodiesOnly } from "./middleware/guards.ts";
import { provideUi, rememberLanguage } from "./middleware/language.ts";
import {
  keepStorageReserve,
  limitStorage,
  RATE_LIMITS,
  rateLimiter,
  type RateLimits,
} from "./middleware/limits.ts";
import { renderer } from "./middleware/render.ts";
import { moderationRoutes } from "./moderation.tsx";
import { ownerRoutes } from "./owner.tsx";
import { partyRoutes } from "./party.tsx";
import { playNowRoutes } from "./play_now.tsx";
import { playerRoutes } from "./players.tsx";
import { replayRoutes } from "./replays.tsx";
import { reportRoutes } from "./reports.tsx";
import { reviewRoutes } from "./reviews.tsx";
import { roomRoutes } from "./rooms.tsx";
import { scoreRoutes } from "./scores.tsx";
import { settingsRoutes } from "./settings.tsx";
import { StreamLimits } from "./stream_limits.ts";

for (const catalogue of Object.values(CATALOGUES)) reserveLabels(reservedLabels(catalogue));

export interface AppOptions {
  /** Null turns rate limits off. A kind that is left out keeps its usual allowance. */
  readonly rateLimits?: RateLimits | null;
  /** How many proxies in front of the server add to `X-Forwarded-For`. By default one, if it is on this machine. */
  readonly trustedProxies?: number;
  /** Turns on the owner's pages. It must have at least 20 characters. */
  readonly adminToken?: string;
  /** How players can reach the owner. The About page shows it. */
  readonly contact?: string;
  readonly log?: Log;
  /** Ends the open event streams. */
  readonly stopping?: AbortSignal;
}

/** The whole site. It is given its store and its clock, so a test needs no socket and no sleep. */
export function createApp(site: Site, options: AppOptions = {}): Hono<Env> {
  const { rateLimits = RATE_LIMITS, trustedProxies, log = console.error } = options;
  const limiter = rateLimiter(rateLimits, (c) => senderOf(c, trustedProxies), site.clock);
  const adminToken = options.adminToken ? guardedToken(options.adminToken, site.clock) : undefined;
  const stopping = options.stopping ?? new AbortController().signal;
  const metrics = adminToken && createMetrics(site);
  const feeds = new RoomFeeds(site, log), streamLimits = new StreamLimits(), seating = new Seating(site);
  const app = new Hono<Env>();

  app.use((c, next) => {
    c.set("site", site);
    c.set("limiter", limiter);
    c.set("adminToken", adminToken);
    c.set("feeds", feeds);
    c.set("seating", seating);
    c.set("streamLimits", streamLimits);
    c.set("stopping", stopping);
    return next();
  });
  app.use(countRequests(metrics?.timeRequest));
  app.use(securityHeaders(), provideUi(), renderer);
  // Files come before the middleware that sets a cookie, because shared caches keep them.
  app.route("/", assetRoutes);
  app.route("/", crawlerRoutes);
  // A landing page has its language in its path, so it comes before the middleware that would add `?lang=`.
  app.route("/", landingRoutes);
  app.get("*", rememberLanguage);
  app.post("*", sameSiteOnly, smallBodiesOnly(), formsOnly);
  app.use(limitStorage);
  app.on(
    "POST",
    ["/games", "/rooms", "/play", "/challenges", CHALLENGE],
    keepStorageReserve(rateLimits),
  );

  app.route("/", trainerRoutes);
  app.route("/", clickRoutes);
  app.route("/", gameRoutes);
  app.route("/", customRoutes);
  app.route("/", lobbyRoutes);
  app.route("/", linkRoutes);
  app.route("/", linesRoutes);
  app.route("/", playerRoutes);
  app.route("/", roomRoutes);
  app.route("/", partyRoutes);
  app.route("/", playNowRoutes);
  app.route("/", challengeRoutes);
  app.route("/", reviewRoutes);
  app.route("/", scoreRoutes);
  app.route("/", replayRoutes);
  app.route("/", settingsRoutes);
  app.route("/", helpRoutes);
  app.route("/", aboutRoutes(options.contact));
  app.route("/", reportRoutes);
  app.route("/", ownerRoutes);
  app.route("/", moderationRoutes);
  if (metrics) app.route("/", metrics.routes);
  app.get("/healthz", async (c) => {
    await site.store.ping();
    return c.text("ok\n", 200, { "Cache-Control": "no-store", "Lian-Version": VERSION });
  });

  app.notFound(answerNotFound);
  app.onError(answerErrors(log));
  return app;
}
