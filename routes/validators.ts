import type { MiddlewareHandler } from "hono";
import { HTTPException } from "hono/http-exception";
import { validator } from "hono/validator";
import { ITEMS } from "../core/base/combat.ts";
import { type Fields, readNumber, readSwitch, requireChoice } from "../core/base/fields.ts";
import { type Action, type CellClick, CONTROLS } from "../core/base/puzzle.ts";
import { Refusal } from "../core/base/refusal.ts";
import type { Screen } from "../core/play/screens.ts";
import type { Env } from "./context.ts";

const MOST_CELLS = 32;
const MAX_KEY_LENGTH = 64;
const CELL_VALUE = /^(\d{1,4})\.(\d{1,9})$/;
const SCREEN_VALUE = /^(\d{1,10})\.(\d{1,9})\.(\d{1,9})$/;

type Validator<Target extends string, Value> = MiddlewareHandler<Env, string, { out: Record<Target, Value> }>;

/** A validator for `c.req.valid("form")`. `read` throws a `Refusal`; by default the form is passed on as it is. */
export function formAs<Value = URLSearchParams>(
  read: (form: URLSearchParams) => Value = (form) => form as Value,
): Validator<"form", Value> {
  // Parse the body directly. Hono's validator goes through `FormData`, which would add a tenth to a click's work.
  return async (c, next) => {
    const text = await c.req.text().catch((cause) => Promise.reject(new HTTPException(400, { cause })));
    c.req.addValidatedData("form", read(new URLSearchParams(text)) as object);
    return next();
  };
}

/** A validator for `c.req.valid("query")`. `labels` is for a field whose name means something else on other pages. */
export function queryAs<Value>(
  read: (fields: Fields) => Value,
  labels?: ReadonlyMap<string, string>,
): Validator<"query", Value> {
  return validator("query", (_query, c) => {
    try {
      return read(fieldsOf(new URL(c.req.url).searchParams));
    } catch (error) {
      if (!(error instanceof Refusal && labels?.has(error.field))) throw error;
      throw new Refusal(error.field, error.reason, labels.get(error.field));
    }
  }) as Validator<"query", Value>;
}

/** A form's fields by name, without the blank ones. `cell` is the only field that may repeat, and is read apart. */
export function fieldsOf(form: URLSearchParams): Fields {
  const fields = new Map<string, string>();
  form.forEach((value, name) => {
    if (value.trim() === "") return;
    if (fields.has(name) && name !== "cell") throw new Refusal(name, { cause: "repeated" });
    fields.set(name, value);
  });
  return fields;
}

export function parseCells(values: readonly string[]): CellClick[] {
  if (values.length > MOST_CELLS) throw new Refusal("cell", { cause: "repeated" });
  return values.map((value) => {
    const click = parseCell(value);
    if (!click) throw new Refusal("cell", { cause: "malformed" });
    return click;
  });
}

export function parseCell(value: string): CellClick | null {
  const match = CELL_VALUE.exec(value);
  return match && { type: "cell", target: Number(match[1]), expected: Number(match[2]) };
}

export function readScreen(fields: Fields): Screen | undefined {
  const typed = fields.get("seen");
  if (typed === undefined) return undefined;
  const match = SCREEN_VALUE.exec(typed);
  if (!match) throw new Refusal("seen", { cause: "malformed" });
  return { id: Number(match[1]), firstRevision: Number(match[2]), revision: Number(match[3]) };
}

export function checkedKey(key: string | undefined): string | undefined {
  if (key && key.length > MAX_KEY_LENGTH) {
    throw new Refusal("Idempotency-Key", { cause: "length", max: MAX_KEY_LENGTH });
  }
  return key || undefined;
}

/** What a post to a game asks for: clicks on cells, one control, or, with no action, a name. */
export interface Click {
  readonly actions: readonly Action[];
  readonly screen: Screen | undefined;
  readonly automatic: boolean;
  readonly form: URLSearchParams;
}

export function readClick(form: URLSearchParams): Click {
  const fields = fieldsOf(form);
  const edition = readNumber(fields, "layouts", { min: 0, max: 1e9 });
  const screen = readScreen(fields), automatic = readSwitch(fields, "auto");
  return { actions: readActions(fields, form.getAll("cell"), edition), screen, automatic, form };
}

function readActions(fields: Fields, cells: readonly string[], edition?: number): Action[] {
  if (cells.length > 0) {
    if (fields.has("do")) throw new Refusal("do", { cause: "unusable" });
    return parseCells(cells).map(({ type, target, expected }) => ({ type, target, expected, edition }));
  }
  // A button sends one field, so an item's button names only its item.
  const type = fields.has("item") && !fields.has("do")
    ? "use"
    : requireChoice(fields, "do", [...CONTROLS, "use", "name"]);
  if (type === "use") {
    const item = requireChoice(fields, "item", ITEMS),
      target = readNumber(fields, "target", { min: 0, max: 1e9 });
    return [{ type, edition, item, target }];
  }
  return type === "name" ? [] : [{ type, edition }];
}
