import assert from "node:assert/strict";
import { dateText, DAY_MS, dayOf } from "../../../core/base/time.ts";
import { closeOfDay, dayIn, endOfDay, openDays, placeZones, zoneNamed } from "../../../core/base/zones.ts";

const dayNamed = (date: string) => dayOf(Date.parse(date));

Deno.test("a day ends at its zone's midnight, also where summer time moves or removes that", () => {
  for (
    const [zone, date, end] of [
      ["UTC", "2027-01-15", "2027-01-16T00:00Z"],
      ["Asia/Shanghai", "2027-01-15", "2027-01-15T16:00Z"],
      ["Asia/Kathmandu", "2027-01-15", "2027-01-15T18:15Z"],
      ["Pacific/Kiritimati", "2027-01-15", "2027-01-15T10:00Z"],
      ["Etc/GMT+12", "2027-01-15", "2027-01-16T12:00Z"],
      ["America/New_York", "2027-03-13", "2027-03-14T05:00Z"],
      ["America/New_York", "2027-03-14", "2027-03-15T04:00Z"],
      // Chile's clocks jump from 24:00 to 01:00 in spring, and from 24:00 back to 23:00 in autumn.
      ["America/Santiago", "2024-09-07", "2024-09-08T04:00Z"],
      ["America/Santiago", "2024-04-06", "2024-04-07T04:00Z"],
    ]
  ) assert.equal(endOfDay(zone, dayNamed(date)), Date.parse(end), `${zone} ${date}`);
});

Deno.test("in every zone, today is an open day that ends within a day, and no later than it closes", () => {
  placeZones().forEach((zone, index) => {
    const now = Date.UTC(2027, 0, 1) + index * 0.87 * DAY_MS,
      day = dayIn(zone, now),
      end = endOfDay(zone, day);
    assert.equal(zoneNamed(zone), zone);
    assert.equal(dateText(day), new Date(now).toLocaleDateString("sv", { timeZone: zone }));
    assert.deepEqual([dayIn(zone, end - 1), dayIn(zone, end)], [day, day + 1], zone);
    assert.ok(openDays(now).includes(day) && end <= closeOfDay(day), zone);
  });
});

Deno.test("a day is open from its first midnight on Earth until 12:00 UTC on the next day", () => {
  const open = (time: string) => openDays(Date.parse(time)).map((day) => dateText(day).slice(-2));
  assert.deepEqual(open("2027-01-15T09:59Z"), ["14", "15"]);
  assert.deepEqual(open("2027-01-15T10:00Z"), ["14", "15", "16"]);
  assert.deepEqual(open("2027-01-15T12:00Z"), ["15", "16"]);
});

Deno.test("a zone is read in any letter case and by former names, and an offset is no zone", () => {
  assert.deepEqual(
    ["asia/shanghai", "Asia/Saigon", "Europe/Kyiv", "Etc/UTC"].map(zoneNamed),
    ["Asia/Shanghai", "Asia/Ho_Chi_Minh", "Europe/Kyiv", "UTC"],
  );
  for (const typed of ["", "+08:00", "-23", "Mars/Olympus", "constructor", "A".repeat(5000)]) {
    assert.equal(zoneNamed(typed), undefined, typed);
  }
});
