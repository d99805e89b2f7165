import assert from "node:assert/strict";
import { LANGUAGES } from "../../views/ui.ts";
import { readEnvironment } from "../../core/host/environment.ts";
import { openTestSite } from "../support/site.ts";

Deno.test("About gives each lifetime, is linked from Help, Settings and Me, and sets no cookie", async () => {
  using site = await openTestSite();
  const visitor = site.visitor();
  for (const language of LANGUAGES) {
    const page = await visitor.get("/about", { "accept-language": language });
    assert.deepEqual(page.text("#stored").match(/\d+/g), [
      "90",
      "400",
      "7",
      "90",
      "30",
      "90",
      "60",
      "400",
      "90",
      "400",
      "90",
      "90",
      "400",
    ]);
    assert.ok(page.find('#erasing a[href^="/me"]') && !page.find("#contact"));
  }
  assert.equal(visitor.cookies.size, 0);
  for (const path of ["/help", "/settings", "/me"]) {
    assert.ok((await visitor.get(path)).find('a[href="/about"]'), path);
  }
});

Deno.test("the owner's contact is a link only if it is an email address or a web address", async () => {
  for (
    const [typed, text, href] of [
      [" owner@example.com\n", "owner@example.com", "mailto:owner@example.com"],
      ["mailto:owner@example.com", "owner@example.com", "mailto:owner@example.com"],
      ["https://example.com/@lian", "https://example.com/@lian", "https://example.com/@lian"],
      ["微信 <b>lian</b>", "微信 <b>lian</b>", null],
      ["javascript:alert(1)//a@b.c", "javascript:alert(1)//a@b.c", null],
    ] as const
  ) {
    const { contact } = readEnvironment(new Map([["LIAN_CONTACT", typed]]));
    using site = await openTestSite({ contact });
    const shown = (await site.visitor().get("/about")).find("#contact p > *");
    assert.deepEqual([shown.textContent, shown.getAttribute("href")], [text, href]);
  }
});
