import { ban, removeResult, resetName } from "../../core/moderation/decisions.ts";
import { RATE_LIMITS } from "../../routes/middleware/limits.ts";
import { createApp } from "../../routes/app.ts";
import { challenge } from "../support/challenges.ts";
import { visitorAt } from "../support/leaderboards.ts";
import { rankedPlayer } from "../support/moderation.ts";
import { signedInOwner } from "../support/owner.ts";
import type { TestSite } from "../support/site.ts";

export async function pages(test: TestSite) {
  // Results are held only while the rate limits are on.
  const limited = { ...test, app: createApp(test.site, { rateLimits: RATE_LIMITS }) };
  const spammer = await rankedPlayer(limited, "BUY GOLD cheap-g0ld", 26),
    fast = await rankedPlayer(limited, "小明同学", 31);
  const held = await rankedPlayer(limited, "speedrun_4471", 6);
  await rankedPlayer(limited, "", 19, "192.0.2.9");
  for (let i = 0; i < 3; i++) {
    await visitorAt(limited, `203.0.113.${i}`).post("/reports", {
      replay: spammer.replay,
      about: i ? "name" : "result",
    });
  }
  await test.visitor().post("/reports", { replay: fast.replay });
  const troll = await rankedPlayer(limited, "Maximiliana Wolfgang", 40);
  await removeResult(test.site, troll.replay);
  await resetName(test.site, { player: troll.id });
  const done = await ban(test.site, { player: troll.id });

  const cookies = Object.fromEntries((await signedInOwner(test)).cookies);
  return [
    { name: "queue", path: `/admin/queue?done=${done!.join(".")}`, cookies },
    { name: "queue-found", path: `/admin/queue?find=${troll.replay}`, cookies },
    { name: "log", path: "/admin/log", cookies },
    { name: "source", path: `/admin/sources/${held.replay}`, cookies },
    { name: "owners-replay", path: `/admin/r/${held.replay}?move=5`, cookies },
    { name: "flags-on-scores", path: "/scores" },
    { name: "flag-on-replay", path: `/r/${fast.replay}?move=80` },
    { name: "flag-on-challenge", path: await challenge(fast.game) },
    { name: "reported", path: "/reports/sent?back=/scores" },
  ];
}
