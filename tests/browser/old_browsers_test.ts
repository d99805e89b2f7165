/** iOS 15 and Chrome 88 cannot be installed here, so Chromium plays with the newer features taken out. */
import assert from "node:assert/strict";
import { browserTest, cell, openGame, PHONE, type Stage, type Tab } from "../support/browser.ts";
import { api, javascript, lacking } from "../support/compat/data.ts";
import { act, gather, TINY } from "../support/rooms.ts";

const POLICY = "content-security-policy";
const FOUR_TILES = { ...TINY, cols: 2, kinds: 1 };

/** The newer CSS that our sheets use where it is optional. An old browser knows none of these words. */
const NEWER_CSS =
  /dvh|:has|:popover-open|:focus-visible|\bclip(?!-)|anywhere|timeline|@property|contain:|text-wrap/g;

/** Every class and member that MDN says one of the oldest browsers lacks, as a path from the global object. */
function newerMembers() {
  const paths = Object.entries({ ...api, ...javascript.builtins }).flatMap(([name, members]) => {
    if (lacking(members).length > 0) return [[name]];
    return Object.keys(members).filter((member) => lacking(members[member]).length > 0).flatMap((member) => [
      name === "Window" ? [member] : [name, "prototype", member],
      ...name in javascript.builtins || member.endsWith("_static")
        ? [[name, member.replace("_static", "")]]
        : [],
    ]);
  });
  // MDN lists it for iOS 15, where it is never set for a button.
  return [...paths, ["SubmitEvent", "prototype", "submitter"]];
}

async function openOldPhone({ open }: Stage) {
  const tab = await open(PHONE);
  await tab.addInitScript(`{
    for (const path of ${JSON.stringify(newerMembers())}) {
      const name = path.pop();
      delete path.reduce((owner, key) => owner?.[key], globalThis)?.[name];
    }
    const { supports } = CSS;
    CSS.supports = (condition) => supports(condition.replace(${NEWER_CSS}, "unknown"));
  }`);
  await tab.route(/\/(g|room)\/[^/]+$/, async (route) => {
    if (!route.request().isNavigationRequest()) return route.fallback();
    const response = await route.fetch(), headers = response.headers();
    headers[POLICY] = headers[POLICY].replace(/style-src-\w+[^;]*;/g, "");
    await route.fulfill({ response, headers });
  });
  await tab.route("**/*.css", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace(NEWER_CSS, "unknown") });
  });
  return tab;
}

function countLoads(tab: Tab) {
  const loads = { count: 0 };
  tab.on("load", () => loads.count++);
  return loads;
}

browserTest("without newer features, a board is as large, and both puzzles play", async (stage) => {
  const [old, modern] = [await openOldPhone(stage), await stage.open(PHONE)];
  const board = "1111.../......./......./...2.../......./......./......1";
  for (const tab of [old, modern]) await openGame(tab, { game: "lines", board });
  assert.deepEqual(await old.locator("#board").boundingBox(), await modern.locator("#board").boundingBox());
  const gone = `[AbortSignal.timeout, [].at, document.forms[0].requestSubmit, new SubmitEvent("").submitter]`;
  assert.equal(await old.evaluate(`${gone}.every((member) => member === undefined)`), true);

  const loads = countLoads(old);
  for (const index of [48, 4]) await old.tap(cell(index));
  await old.waitForSelector('#game[data-score="10"]');
  await openGame(old, FOUR_TILES);
  for (const index of [0, 1, 2, 3]) await old.tap(cell(index));
  await old.waitForSelector('#game[data-status="won"]');
  assert.equal(loads.count, 1);
});

browserTest("without dvh, the page follows the height that the browser's bars leave", async (stage) => {
  const tab = await openOldPhone(stage);
  await openGame(tab, { game: "lines" });
  await tab.setViewportSize({ width: 390, height: 600 });
  await tab.waitForSelector('html[style*="--screen-height: 600px"]');
  assert.equal((await tab.locator("body").boundingBox())!.height, 600);
});

browserTest("without newer features, a guest races and hears from the room's stream", async (stage) => {
  const { url, people: [host] } = await gather(stage.site, ["Ann"], FOUR_TILES);
  const tab = await openOldPhone(stage);
  await tab.goto(url);
  const loads = countLoads(tab);
  await tab.fill("#name", "Bo");
  await tab.press("#name", "Enter");
  await tab.press("#ready", "Enter");
  await tab.waitForSelector('[data-seat="2"].ready');
  await act(host, url, "ready");
  await tab.waitForSelector('#room[data-status="racing"] #board');
  assert.deepEqual([await tab.isVisible(".bar nav a"), await tab.isVisible("#sound-button")], [false, true]);
  for (const index of [0, 1, 2, 3]) await tab.tap(cell(index));
  await tab.waitForSelector(".in-stands");
  await tab.waitForSelector(".bar nav a");
  assert.equal(loads.count, 0);
});

browserTest("in a browser too old for htmx, the forms still play", async ({ open }) => {
  const tab = await open(PHONE);
  await tab.route("**/htmx.*.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await openGame(tab, FOUR_TILES);
  await tab.waitForSelector("html:not(.scripted)");
  for (const index of [0, 1, 2, 3]) await Promise.all([tab.waitForEvent("load"), tab.tap(cell(index))]);
  await tab.waitForSelector('#game[data-status="won"]');
});
