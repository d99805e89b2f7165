import unhomoglyph from "unhomoglyph";

/** A code in capitals. Someone with a Cyrillic keyboard types the letters that look the same, and those count too. */
export function asLatinCapitals(typed: string): string {
  return typed.toUpperCase().replace(/\p{Script=Cyrillic}/gu, unhomoglyph);
}
