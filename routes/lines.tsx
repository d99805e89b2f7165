import { Hono } from "hono";
import { PRESET_98 } from "../core/lines/modes/lines98.ts";
import { NotFound } from "../core/play/context.ts";
import { Routes } from "../views/lines/routes.tsx";
import type { Env } from "./context.ts";

const { size } = PRESET_98;

/** A ball's routes follow from which cells are filled, so this needs no game and reads nothing. */
export const linesRoutes = new Hono<Env>().get("/lines/routes/:filled{[01]+}/:from{[0-9]+}", (c) => {
  const filled = c.req.param("filled"), from = Number(c.req.param("from"));
  if (filled.length !== size * size || filled[from] !== "1") throw new NotFound();
  const board = { rows: size, cols: size, cells: Uint8Array.from(filled, Number) };
  return c.render(<Routes board={board} from={from} />);
});
