import { Hono } from "hono";
import type { Env } from "./context.ts";

export const playerRoutes = new Hono<Env>();
