/** Cuts a pasted table into rows and fields. What the fields mean is for notation.ts to say. */
import { doubt, excerpt } from "./doubt.ts";

export interface Row {
  /** Where it was typed, from 1. */
  readonly line: number;
  /** Just one if the row has no separator. */
  readonly fields: readonly string[];
  /** It is one of several lists, so even a lone field is one cell. */
  readonly listed?: boolean;
}

interface Piece {
  readonly line: number;
  readonly text: string;
}

/** A row is cut at the first of these that it has, so the spaces in `1, 2` part nothing. */
const SEPARATORS = ["|", ";", ",", "\t"];
/** A Markdown fence, a spreadsheet's note of its separator, and the border of a table drawn in text. */
const DECORATION = /^(?:```\w*|sep=.?|\+[-+=]+\+)$/i;
/** `board =` or `{"board":` before a list. */
const ASSIGNMENT = /^\s*(?:\{\s*)?["']?[a-z_][\w ]*["']?[=:](?=\s*[[{(])/i;
const DECIMAL_COMMA = /^-?\d+,0+$/;

export function rowsOf(typed: string): Row[] {
  const lines = plain(typed).split("\n").map((line) => DECORATION.test(line.trim()) ? "" : line);
  const text = unquoted(lines.join("\n"));
  const list = text.replace(ASSIGNMENT, (name) => name.replace(/[^{\n]/g, ""));
  if (/^\s*[[{(]/.test(list) && /[\]})]/.test(list.trimEnd().slice(-2))) return rowsOfList(list);
  return rowsOfText(text);
}

/** Each character is normalised alone: a long run of accents would take quadratic time. */
function plain(typed: string): string {
  return typed.replace(/\P{ASCII}/gu, (character) => character.normalize("NFKC"))
    .replace(/\p{Cf}/gu, "")
    .replace(/\r\n|[\r\u0085\u2028\u2029]/g, "\n")
    .replace(/[“”]/g, '"').replace(/[‘’]/g, "'").replace(/[−–—]/g, "-")
    .replaceAll("。", ".").replaceAll("、", ",");
}

/** Drops the one pair of quotes that holds the whole text. */
function unquoted(text: string): string {
  return /^(?:"[^"]*"|'[^']*'|`[^`]*`)$/.test(text.trim()) ? text.replace(/["'`]([^]*)["'`]/, "$1") : text;
}

function rowsOfText(text: string): Row[] {
  const all = cutAtSlashes(text.split("\n"));
  // Tabs alone make a row of empty cells, but only where tabs part the cells.
  const tabbed = all.some(({ text }) => text.trim() !== "" && separatorOf(text) === "\t");
  const pieces = all.filter(({ text }) => text.trim() !== "" || (tabbed && text.includes("\t")));
  return cutAtSemicolons(withDecimalPoints(withoutMarkdownRule(pieces))).map(cutIntoFields);
}

/** In a table of several lines, a slash inside a field ends no row: it is a date, or `N/A`. */
function cutAtSlashes(lines: string[]): Piece[] {
  const several = lines.filter((line) => line.trim() !== "").length > 1;
  return lines.map(unquoted).flatMap((whole, index) => {
    const inField = separatorOf(whole.trim()) && (several ? /\w\/\w/ : /\bn\/a\b/i).test(whole);
    return (inField ? [whole] : whole.split("/")).map((text) => ({ line: index + 1, text }));
  });
}

/** JSON, and the lists of most programming languages. Each innermost list is a row. */
function rowsOfList(text: string): Row[] {
  const lists: Piece[] = [];
  let line = 1, depth = 0, rowDepth: number | undefined, opened = false;
  for (const [, before, bracket] of text.matchAll(/([^[\]{}()]*)([[\]{}()]|$)/g)) {
    const opens = /[[{(]/.test(bracket), closes = /[\]})]/.test(bracket);
    const stray = /[^\s,;]+/.exec(before);
    if (opened && closes) {
      lists.push({ line, text: before });
      rowDepth ??= depth;
      if (depth !== rowDepth) doubt({ cause: "brackets", line });
    } else if (stray) {
      const strayLine = line + breaksIn(before.slice(0, stray.index));
      doubt({ cause: "notACell", line: strayLine, text: excerpt(stray[0]) });
    }
    line += breaksIn(before);
    depth += Number(opens) - Number(closes);
    // A list of rows that opens after another has closed is a second board.
    if (depth < 0 || (opens && depth < (rowDepth ?? 0))) doubt({ cause: "brackets", line });
    opened = opens;
  }
  if (depth !== 0) doubt({ cause: "brackets", line: 1 + breaksIn(text.trimEnd()) });
  if (lists.length === 1) return rowsOfFlatList(lists[0]);
  return lists.map(({ line, text }) => ({
    ...cutIntoFields({ line, text: text.trim().replace(/,$/, "") }),
    listed: true,
  }));
}

/** `["12.1", "3.23"]` has a row in each string. Any other list holds what could be typed without brackets. */
function rowsOfFlatList({ line, text }: Piece): Row[] {
  const rows = rowsOfText("\n".repeat(line - 1) + text.trimEnd().replace(/,$/, "").replace(/,(?=\n)/g, ""));
  const strings = rows.flatMap(({ line, fields }) => fields.map((field) => ({ line, text: field })));
  if (!/["']/.test(text) || strings.some(({ text }) => text.length < 2)) return rows;
  if (strings.every(({ text }) => /^(?:[0-2]\d|3[0-5])$/.test(text))) {
    doubt({ cause: "oneOrMany", ...strings[0] });
  }
  return strings.map(cutIntoFields);
}

function breaksIn(text: string): number {
  return text.split("\n").length - 1;
}

/**
 * Drops the rule of a Markdown table, and its header if that is blank. Markdown requires a header even where there is
 * none.
 */
function withoutMarkdownRule(pieces: Piece[]): Piece[] {
  const [header, rule, ...body] = pieces;
  if (!rule?.text.includes("|") || !cutIntoFields(rule).fields.every((field) => /^:?-+:?$/.test(field))) {
    return pieces;
  }
  const dashIsACell = [header, ...body].some((piece) => cutIntoFields(piece).fields.includes("-"));
  if (dashIsACell && !/--|:/.test(rule.text)) doubt({ cause: "dashes", line: rule.line });
  const { fields } = cutIntoFields(header);
  if (fields.length > 2 && areLabels(fields)) doubt({ cause: "headings", line: header.line });
  return fields.some(Boolean) ? [header, ...body] : body;
}

/** Whether these count up as the labels of rows or columns do: from 0, 1 or A. */
export function areLabels(fields: readonly string[]): boolean {
  const values = fields.map((field) => /^[a-z]$/i.test(field) ? parseInt(field, 36) : parseInt(field, 10));
  return /^[01a]$/i.test(fields[0]) && values.every((value, i) => value === values[0] + i);
}

/** Where commas are decimal marks, a spreadsheet writes `1,0;2,0`. On one line that could be two rows. */
function withDecimalPoints(pieces: Piece[]): Piece[] {
  const numbers = pieces.map(({ text }) => text.split(/[;\t]/).map((field) => field.trim()).filter(Boolean));
  if (!numbers.some((row) => row.length > 1) || !numbers.flat().every((field) => DECIMAL_COMMA.test(field))) {
    return pieces;
  }
  if (pieces.length === 1 && pieces[0].text.includes(";")) {
    doubt({ cause: "semicolons", line: pieces[0].line });
  }
  return pieces.map(({ line, text }) => ({ line, text: text.replaceAll(",", ".") }));
}

/**
 * Treats a semicolon as the end of a row if spaces or commas separate the cells, as in `1 2; 2 1`. With line breaks as
 * well, that is a doubt.
 */
function cutAtSemicolons(pieces: Piece[]): Piece[] {
  return pieces.flatMap(({ line, text }) => {
    const parts = text.split(";").filter((part) => part.trim() !== "");
    if (!text.includes(";") || !parts.some((part) => /[\s,]/.test(part.trim()))) return { line, text };
    if (parts.length > 1 && pieces.length > 1) doubt({ cause: "semicolons", line });
    return parts.map((text) => ({ line, text }));
  });
}

function separatorOf(text: string): string | undefined {
  return SEPARATORS.find((separator) => text.includes(separator));
}

function cutIntoFields({ line, text }: Piece): Row {
  const row = unquoted(text), separator = separatorOf(row);
  const inside = separator === "|" ? row.trim().replace(/^\||\|$/g, "") : row;
  const fields = separator ? inside.split(separator) : inside.trim().split(/\s+/);
  return { line, fields: fields.map((field) => unquoted(field).trim()) };
}
