import { stageOf, STAGES } from "../../core/link/journey/stages.ts";
import { type Shift, SHIFTS } from "../../core/link/shift.ts";
import { TwistNote } from "../link/twists.tsx";
import type { Offer, Preset } from "./offer.ts";

const SIZES = [["6", "8", "120"], ["8", "12", "180"], ["10", "16", "300"]];

export const linkOffer: Offer = {
  presets: () =>
    SIZES.map(([rows, cols, seconds]) => ({ label: `${rows}×${cols}`, fields: { rows, cols, seconds } })),
  kinds: ({ battle }): Preset[] => [
    { label: battle.race, fields: {} },
    { label: battle.name, fields: { kind: "battle" } },
    { label: battle.teams.label, fields: { kind: "battle", teams: "on" } },
  ],
  option: (t) => ({
    name: "shift",
    label: t.fields.shift,
    choices: SHIFTS.map((shift) => [shift, t.link.shifts[shift][0]]),
  }),
  shapes: ({ rooms: { party: { options } }, link: { journey } }) => [
    ["", options.plainBoard],
    ...STAGES.map(({ id }, index) => [`${index + 1}`, options.stage(index + 1, journey.names[id])] as const),
  ],
  details: (t, { options: { rows, cols, shift, stage } }) => [
    stage ? t.link.journey.names[stageOf(Number(stage)).id] : `${rows}×${cols}`,
    ...shift === "none" ? [] : [t.link.shifts[shift as Shift][0]],
  ],
  specialRule({ options: { stage } }) {
    const twist = stage ? stageOf(Number(stage)).twist : undefined;
    return twist && <TwistNote name={twist} />;
  },
};
