import type { Page } from "./page.ts";
import { act, openRoom } from "./rooms.ts";
import type { Visitor } from "./visitor.ts";

export const PARTY = { game: "link", rows: 6, cols: 8, seconds: 120, seats: 100, play: "off" };

/** Short, long, Chinese, Vietnamese and Russian ones, with some that are equal. */
export const NAMES = [
  ...[
    "Ann",
    "Maximiliana Wolfgang",
    "王小明",
    "Bo",
    "欧阳娜娜的超级无敌小熊猫军团",
    "Nguyễn Thị Hồng",
    "Дмитрий",
  ],
  ...["Priya", "Oliver", "李雷", "Ann", "Mohammed", "Zoë", "Charlotte", "韩梅梅", "Jack", "Sofia", "Kenji"],
];

/** A party whose host has no seat. The guests sit in the order of their names. */
export async function gatherParty(site: { visitor(): Visitor }, names: readonly string[], form: object = {}) {
  const host = site.visitor(), url = await openRoom(host, { ...PARTY, ...form });
  const people = names.map(() => site.visitor());
  for (const [i, person] of people.entries()) await act(person, url, "join", { name: names[i] });
  return { host, url, people };
}

export const namesFor = (count: number) => Array.from({ length: count }, (_, i) => NAMES[i % NAMES.length]);

/** The big screen shows the number of an equal name apart from it. */
export const namesOn = (page: Page) =>
  page.all("[data-seat]").map((seat) =>
    [...seat.querySelectorAll("bdi, .twin")].map((part) => part.textContent).join(" ")
  );

export const awayOn = (page: Page) =>
  page.all("[data-away]").map((seat) => Number(seat.getAttribute("data-seat")));
