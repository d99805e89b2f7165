import type { Offer } from "./offer.ts";

export const linesOffer: Offer = {
  presets: (t) => [
    { label: "9×9", fields: { mode: "classic", size: "9", seconds: "180" } },
    { label: "10×10", fields: { mode: "classic", size: "10", seconds: "180" } },
    { label: t.lines.modes["98"], fields: { mode: "98", size: "9", seconds: "180" } },
  ],
  details: (_t, { options: { size } }) => size ? [`${size}×${size}`] : [],
};
