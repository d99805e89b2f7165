import { Hono } from "hono";
import type { Env } from "./context.ts";

export const challengeRoutes = new Hono<Env>();
