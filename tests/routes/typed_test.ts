import assert from "node:assert/strict";
import { openTestSite } from "../support/site.ts";

/** Addresses and positions, as they come out of other programs. */

Deno.test("punctuation after any shared address is dropped, and nothing else is", async () => {
  using test = await openTestSite();
  const visitor = test.visitor(), game = await visitor.create({ game: "lines" });
  const replay = (await game.press("resign")).find('a[href^="/r/"]').getAttribute("href");
  const leadsTo = async (path: string) => (await visitor.get(path)).response.headers.get("location");
  for (const address of ["/", "/scores?board=link-basic", replay, `${replay}?move=1`]) {
    for (const ending of [".", "。", ")", ",", "%2C", "」", "…", "*", "/", ").”"]) {
      // A browser itself takes `/.` for `/`.
      if (address + ending === "/.") continue;
      assert.equal(await leadsTo(address + ending), address, ending);
    }
  }
  for (const path of ["/custom/link?board=11.", "/你好", "/daily%E3", "//example.com."]) {
    assert.equal(await leadsTo(path), null, path);
  }
});

Deno.test("a refusal quotes a pasted piece as it was typed", async () => {
  using test = await openTestSite();
  const visitor = test.visitor();
  const cases = [["link", "12 21", "“12”"], ["link", "A11", "“A”"], [
    "lines",
    `10,1,,,,,${"\n,,,,,,".repeat(6)}`,
    "“10”",
  ]];
  for (const [game, board, quoted] of cases) {
    const made = await visitor.post("/games", { game, board });
    const shown = await visitor.get(`/custom/${game}?${new URLSearchParams({ board })}`);
    for (const page of [made, shown]) assert.match(page.text("main"), new RegExp(quoted));
  }
});

Deno.test("a post reads a position as the custom form does, and has no field for another reading", async () => {
  using test = await openTestSite();
  const visitor = test.visitor();
  for (const board of ["10 12/12 10", "10,12\n12,10", "[[10, 12], [12, 10]]", "AC/ca"]) {
    const { page } = await visitor.start({ game: "link", board });
    assert.deepEqual(page.board, { rows: 2, cols: 2, cells: Uint8Array.of(10, 12, 12, 10) }, board);
  }
  const refused = await visitor.post("/games", { game: "link", board: "11", notation: "auto" });
  assert.equal(refused.code, 400);
  assert.match(refused.text("main"), /notation/);
});
