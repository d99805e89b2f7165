/** The boards that a host can choose with a tap. The first is the preset, and the only one with easy mode's large tiles. */
export const BOARDS = [
  { game: "link", rows: "7", cols: "6", kinds: "10" },
  { game: "link", rows: "8", cols: "12", kinds: "16" },
  { game: "link", rows: "10", cols: "16", kinds: "20" },
];
