/** The real Caddy and nginx, with the files of docs/deploy/: `deno task test:proxies`. */
import assert from "node:assert/strict";
import { clearBoard } from "./support/moves.ts";
import { ADMIN_TOKEN, signedInOwner } from "./support/owner.ts";
import { findProgram, testWith } from "./support/programs.ts";
import { startProxy } from "./support/proxies.ts";
import { gameIn, gather, getReady, listen, ofSeats, statusOf, TINY } from "./support/rooms.ts";
import { eventually, scratchFolder, startServer } from "./support/server.ts";

for (const name of ["caddy", "nginx"] as const) {
  const program = findProgram(name);
  const title = `through ${name}: a game, a live race, and a restart that leaves no secret in its log`;

  testWith(program, `${name} is not on PATH`, title, async () => {
    using folder = scratchFolder();
    const env = { LIAN_KV: folder.file("lian.sqlite3"), LIAN_ADMIN_TOKEN: ADMIN_TOKEN };
    await using server = await startServer(env);
    await using proxy = await startProxy(name, program!, server.port);

    // An older browser sends `Origin` alone, which the server compares with `Host`.
    const player = proxy.visitor(), created = await player.post("/games", TINY, { origin: proxy.origin });
    assert.equal(created.code, 303);
    assert.match(created.response.headers.get("set-cookie")!, /; Secure/);
    const won = await player.start(TINY);
    await clearBoard(won);
    assert.equal(won.page.status, "won");

    const { url, people } = await gather(proxy, ["Ana", "Bo"]);
    assert.ok((await people[0].get(url)).html.includes(proxy.origin + url));
    const watching = await listen(proxy.send, url, people[1]);
    await getReady(url, people);
    await eventually("the race begins", async () => statusOf(await people[0].get(url)) === "racing");
    const racing = await gameIn(people[0], url);
    await clearBoard(racing);
    await watching.until((update) => ofSeats(update, "progress").includes(4));

    // The server dies under an open stream, and then refuses every connection.
    const unfinished = await player.start(TINY), owner = await signedInOwner(proxy);
    server.signal("SIGKILL");
    await server.exited;
    await assert.rejects(watching.until(() => false));
    const referer = proxy.origin + unfinished.url;
    assert.equal((await player.get(unfinished.url)).code, 502);
    assert.equal((await player.post(unfinished.url, { do: "pause" }, { referer })).code, 502);
    assert.equal((await player.get("/help", { referer })).code, 502);
    assert.equal((await owner.get("/admin")).code, 502);

    await using _restarted = await startServer({ ...env, PORT: `${server.port}` });
    await unfinished.reload();
    await clearBoard(unfinished);
    assert.equal(unfinished.page.status, "won");

    const log = proxy.log();
    if (name === "caddy") assert.match(log, /connection refused/);
    const cookies = [player.cookies.get("player")!, owner.cookies.get("owner")!];
    const secrets = [won.id, racing.id, unfinished.id, url, ...cookies];
    assert.deepEqual(secrets.filter((secret) => log.includes(secret)), [], log);
  });
}
