import { doubt, excerpt } from "./doubt.ts";
import { areLabels, type Row, rowsOf } from "./pasted.ts";
import { Refusal } from "./refusal.ts";

const MAX_KIND = 35;
const EMPTY_FIELD = /^(?:|[._·-]|null|none|nan)$/i;
const NUMBER = /^-?\d+(?:\.\d+)?(?:e[+-]\d+)?$/i;
const SYMBOL = /^[1-9a-z#]$/i;

/** The number by which a `Refusal` names a row: its line, or its place if all rows share one line. */
type Numbering = (row: Row) => number;

/**
 * Turns a position, however it was pasted, into plain notation such as `12.1/..../3#23`. Where cells have
 * separators each field is one cell; elsewhere each character is. Throws a `Refusal` or a `Doubt`.
 */
export function readNotation(text: string): string {
  const rows = rowsOf(text);
  if (!rows.some(({ fields }) => fields.some(Boolean))) throw new Refusal("board", { cause: "noCells" });
  const oneLine = rows.length > 1 && rows.every(({ line }) => line === rows[0].line);
  const numberOf: Numbering = (row) => oneLine ? rows.indexOf(row) + 1 : row.line;
  return (isCompact(rows) ? readCharacters(rows, numberOf) : readFields(rows, numberOf)).join("/");
}

/** How a text that `readNotation` has read first wrote this symbol. */
export function spellingOf(symbol: string, text: string): string {
  const rows = rowsOf(text), fields = rows.flatMap(({ fields }) => fields);
  const cells = isCompact(rows) ? [...fields.join("")] : fields;
  return excerpt(cells.find((cell) => symbolFor(cell) === symbol) ?? symbol);
}

/** Whether each row is one run of characters. A separator before or after every such run means nothing. */
function isCompact(rows: readonly Row[]): boolean {
  if (rows.every(({ fields }) => fields.length === 1)) return !isColumn(rows);
  const runs = rows.map(({ fields }) => fields.filter(Boolean));
  if (!runs.every((run) => run.length === 1 && run[0].length > 1)) return false;
  if (runs.some(([run]) => symbolFor(run) === undefined)) return true;
  const columns = new Set(rows.map(({ fields }) => fields.findIndex(Boolean)));
  if (columns.size === 1) doubt({ cause: "oneOrMany", line: rows[0].line, text: excerpt(runs[0][0]) });
  return false;
}

/**
 * For rows of one field each: whether they are a column of single cells. That holds in lists, and for values that only
 * a program writes, such as `1.0`.
 */
function isColumn(rows: readonly Row[]): boolean {
  if (rows[0].listed) return true;
  const fields = rows.map(({ fields: [field] }) => field);
  if (fields.some((field) => symbolFor(field) === undefined)) return false;
  const ragged = fields.some(({ length }) => length !== fields[0].length);
  return fields.some((field) => /\.0|e[+-]/i.test(field) || ragged && /^(?:-1|n\w+)$/i.test(field));
}

function readCharacters(rows: readonly Row[], numberOf: Numbering): string[] {
  const symbols = rows.map((row) =>
    Array.from(row.fields.join(""), (character) => {
      const symbol = symbolFor(character);
      if (symbol) return symbol;
      throw new Refusal("board", { cause: "character", row: numberOf(row), character });
    }).join("")
  );
  checkWidths(rows, symbols.map(({ length }) => length), numberOf);
  return symbols;
}

function readFields(rows: readonly Row[], numberOf: Numbering): string[] {
  for (const { line, fields } of rows) {
    const text = fields.find((field) => symbolFor(field) === undefined);
    if (text === undefined) continue;
    if (NUMBER.test(text)) doubt({ cause: "notAKind", line, text: excerpt(text), max: MAX_KIND });
    doubt({ cause: "notACell", line, text: excerpt(text) });
  }
  const even = withoutSpareSeparators(rows);
  checkWidths(rows, even.map(({ fields }) => fields.length), numberOf);
  const table = withoutMargins(even);
  checkHeadings(table);
  checkZeros(table);
  return table.map(({ fields }) => fields.map(symbolFor).join(""));
}

function symbolFor(field: string): string | undefined {
  if (SYMBOL.test(field)) return field.toLowerCase();
  const kind = numberIn(field);
  if (kind === 0 || kind === -1 || EMPTY_FIELD.test(field)) return ".";
  return Number.isInteger(kind) && kind > 0 && kind <= MAX_KIND ? kind.toString(36) : undefined;
}

function numberIn(field: string): number {
  return NUMBER.test(field) ? Number(field) : NaN;
}

/** Drops the blank fields that come from a separator at the end of only some rows. */
function withoutSpareSeparators(rows: readonly Row[]): readonly Row[] {
  const filled = rows.filter(({ fields }) => fields.some(Boolean));
  const width = Math.min(...filled.map(({ fields }) => fields.length));
  if (rows.some(({ fields }) => fields.slice(width).some(Boolean))) return rows;
  return rows.map(({ line, fields }) => ({ line, fields: fields.slice(0, width) }));
}

/**
 * Trims blank rows and columns round the edge, but only if the empty cells inside are written out, as with `.` or `0`.
 */
function withoutMargins(rows: readonly Row[]): readonly Row[] {
  const isFilled = ({ fields }: Row): boolean => fields.some(Boolean);
  const { fields: first } = rows.find(isFilled)!;
  const left = first.findIndex(Boolean), right = first.findLastIndex(Boolean) + 1;
  const inner = rows.slice(rows.findIndex(isFilled), rows.findLastIndex(isFilled) + 1)
    .map(({ line, fields }) => ({ line, fields: fields.slice(left, right) }));

  const kept = inner.flatMap(({ fields }) => fields);
  const written = rows.flatMap(({ fields }) => fields).filter(Boolean);
  const onlyBlanksGo = kept.every(Boolean) && kept.length === written.length;
  return onlyBlanksGo && kept.some((field) => symbolFor(field) === ".") ? inner : rows;
}

/** Refuses rows of unequal length. It names a row that differs from most, since the first line may be a title. */
function checkWidths(rows: readonly Row[], widths: readonly number[], numberOf: Numbering): void {
  const commonest = [...Map.groupBy(widths, (width) => width).values()]
    .reduce((most, group) => group.length > most.length ? group : most)[0];
  const expected = rows[0].line === rows.at(-1)!.line ? widths[0] : commonest;
  const odd = widths.findIndex((width) => width !== expected);
  if (odd < 0) return;
  const model = rows[widths.indexOf(expected)], found = widths[odd];
  if (numberOf(model) === 1) {
    throw new Refusal("board", { cause: "ragged", row: numberOf(rows[odd]), found, expected });
  }
  doubt({ cause: "uneven", line: rows[odd].line, found, other: model.line, expected });
}

/**
 * Refuses a first row that looks like column labels, which would otherwise be read as tiles: letters above numbers, or
 * labels above numbered rows.
 */
function checkHeadings([{ line, fields }, ...body]: readonly Row[]): void {
  if (fields.length < 3 || body.length < 2) return;
  const isLetter = (field: string): boolean => /^[a-z]$/i.test(field);
  const overNumbers = fields.every(isLetter) && !body.some((row) => row.fields.some(isLetter));
  const numbered = fields[0] === "" && areLabels(body.map((row) => row.fields[0]));
  if ((overNumbers && areLabels(fields)) || (numbered && areLabels(fields.slice(1)))) {
    doubt({ cause: "headings", line });
  }
}

function checkZeros(rows: readonly Row[]): void {
  const rowWith = (value: number): Row | undefined =>
    rows.find(({ fields }) => fields.some((field) => numberIn(field) === value));
  const zero = rowWith(0);
  if (zero && rowWith(-1)) doubt({ cause: "zero", line: zero.line });
}
