/** Why a field's value cannot be used. Each puzzle adds causes of its own. Rows count from 1. */
export type Cause =
  | { cause: "range"; min: number; max: number }
  | { cause: "choice"; choices: readonly string[] }
  | { cause: "length"; max: number }
  | { cause: "obscene" }
  | { cause: "reserved" }
  | { cause: "reset" }
  | { cause: "unusable" }
  | { cause: "repeated" }
  | { cause: "malformed" }
  | { cause: "closed" }
  | { cause: "pastDay" }
  | { cause: "zone" }
  | { cause: "fewStars"; needed: number; stars: number }
  | { cause: "ended" }
  | { cause: "noCells" }
  | { cause: "character"; row: number; character: string }
  | { cause: "ragged"; row: number; found: number; expected: number };

/**
 * Bad input. It is thrown from wherever a field is read, and answered in one place with a 400.
 * The catalogues have words for every cause.
 */
export class Refusal<Reason extends { cause: string } = Cause> extends Error {
  /** `label` is the key of the field's words in the catalogues, where that is not its name. */
  constructor(readonly field: string, readonly reason: Reason, readonly label = field) {
    super(`${field}: ${reason.cause}`);
  }
}
