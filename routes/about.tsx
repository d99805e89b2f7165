import { Hono } from "hono";
import { AboutPage } from "../views/pages/about.tsx";
import type { Env } from "./context.ts";

export function aboutRoutes(contact: string | undefined): Hono<Env> {
  return new Hono<Env>().get("/about", (c) => c.render(<AboutPage contact={contact} />));
}
