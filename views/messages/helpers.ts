/** A tile or a ball: its name for screen readers, and one character for text browsers and the character set. */
export interface PieceWords {
  readonly name: string;
  readonly label: string;
  /** The name and the label together, so that someone who uses voice control can say what they see. */
  readonly spoken: string;
}

/** Pairs names, parted by spaces, with one label each. */
export function pieces(names: string, labels: string): PieceWords[] {
  return names.trim().split(/\s+/).map((name, index) => {
    const label = labels[index];
    return { name, label, spoken: name.includes(label) ? name : `${name} ${label}` };
  });
}

/** An English noun with its number. */
export function count(n: number, noun: string): string {
  return `${n} ${noun}${n === 1 ? "" : "s"}`;
}

/** Words for every cause of a refusal. */
export type CauseWords<Cause extends { cause: string }> = {
  readonly [C in Cause as C["cause"]]: (reason: C) => string;
};

/** Puts a name into Chinese text, with a space wherever a Latin letter or a digit would touch it. */
export function around(before: string, name: string, after: string): string {
  const left = before && /^\w/.test(name) ? " " : "";
  const right = after && /\w$/.test(name) ? " " : "";
  return `${before}${left}${name}${right}${after}`;
}
