import type { JSX } from "hono/jsx/jsx-runtime";
import { LIMITS, PRESET } from "../../core/link/modes/dealt.ts";
import { SHIFTS } from "../../core/link/shift.ts";
import { FieldError, NumberFields, type Rejected } from "../parts/forms.tsx";
import { useUi } from "../ui.ts";

export function CustomFields({ rejected }: { rejected?: Rejected }): JSX.Element {
  const { t } = useUi();
  return (
    <>
      <input type="hidden" name="mode" value="casual" />
      <NumberFields names={["rows", "cols", "kinds"]} limits={LIMITS} presets={PRESET} rejected={rejected} />
      <FieldError name="size" rejected={rejected} />
      <label class="field">
        <b>{t.fields.shift}</b> <small>{t.link.custom.shift}</small>
        <select name="shift">
          {SHIFTS.map((shift) => (
            <option value={shift} selected={shift === rejected?.typed.get("shift")}>
              {t.link.shifts[shift][0]}
            </option>
          ))}
        </select>
      </label>
      <FieldError name="shift" rejected={rejected} />
    </>
  );
}
