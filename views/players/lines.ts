import type { Catalogue } from "../messages/en.ts";

const COLORS = ["#e3262f", "#f0be00", "#1fa344", "#3a6ff0", "#a23ad6", "#ff841a", "#2cc4d8"];

export const linesRecord = {
  modeName: ({ lines }: Catalogue, mode: string): string =>
    lines.modes[mode as keyof typeof lines.modes] ?? lines.name,
  piece: "round",
  colorOf: (kind: number): string => COLORS[kind - 1],
} as const;
