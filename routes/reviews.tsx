import { Hono } from "hono";
import type { Env } from "./context.ts";

export const reviewRoutes = new Hono<Env>();
