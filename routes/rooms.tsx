import { Hono } from "hono";
import type { Env } from "./context.ts";

export const roomRoutes = new Hono<Env>();
