import { Hono } from "hono";
import { readFigures } from "../core/owner/figures.ts";
import { statsOf } from "../core/owner/summary.ts";
import { FiguresPage } from "../views/owner/figures.tsx";
import { SignInPage } from "../views/owner/sign_in.tsx";
import type { Env } from "./context.ts";
import { LimitReached } from "./middleware/limits.ts";
import { adminTokenOf, askToSignIn, ownerOnly, signIn, signOut } from "./middleware/owner.tsx";
import { formAs } from "./validators.ts";

/** Any route under `/admin` that the app adds after these is behind `ownerOnly` too. */
export const ownerRoutes = new Hono<Env>()
  .post("/admin/sign-in", formAs(), async (c) => {
    const token = adminTokenOf(c), given = c.req.valid("form").get("token")?.trim() ?? "";
    try {
      if (!await token.accepts(c, given)) return askToSignIn(c, "wrong");
    } catch (error) {
      if (!(error instanceof LimitReached)) throw error;
      c.status(429);
      return c.render(<SignInPage problem="limited" />);
    }
    await signIn(c);
    return c.redirect("/admin", 303);
  })
  .post("/admin/sign-out", async (c) => {
    await signOut(c);
    return c.redirect("/admin", 303);
  })
  .use("/admin/*", ownerOnly)
  // A refused sign-in leaves this address in the browser's bar, so a GET of it must lead somewhere.
  .get("/admin/sign-in", (c) => c.redirect("/admin", 303))
  .get("/admin", async (c) => c.render(<FiguresPage stats={statsOf(await readFigures(c.get("site")))} />));
