import { readEnvironment } from "./core/host/environment.ts";
import { giveUpWriting, orExit } from "./core/host/process.ts";
import { serve } from "./core/host/serve.ts";
import { stopSignal } from "./core/host/stop.ts";
import { keepSavingFigures } from "./core/owner/figures.ts";
import { keepSweeping, openSite } from "./core/play/site.ts";
import { databaseBytes, forServing, openDatabase } from "./core/store/open.ts";
import { createApp } from "./routes/app.ts";

const { onDeploy, address, database, rateLimited, warnings, ...options } = await orExit(
  "read the environment",
  () => readEnvironment(Deno.env),
);
for (const warning of warnings) console.error(warning);

const kv = await orExit("open the database", () => openDatabase(database));
if (!onDeploy) giveUpWriting();

const stopping = stopSignal();
const site = openSite(forServing(kv, database), Date.now);
const app = createApp(site, { ...options, stopping, rateLimits: rateLimited ? undefined : null });
const server = await orExit("listen at HOST and PORT", () => serve(address, app.fetch, stopping));
keepSweeping(site, console.error);
const stopSavingFigures = keepSavingFigures(site, () => databaseBytes(database), console.error);

await server.stopped;
await stopSavingFigures();
kv.close();
Deno.exit();
