import type { TestSite } from "../support/site.ts";
import { reviewBadGame, TRAIN, train } from "../support/trainer.ts";

export async function pages(site: TestSite) {
  const visitor = site.visitor(), { path } = await reviewBadGame(visitor, { mode: "98" });
  const right = await train(visitor, "right");
  for (const verdict of ["wrong", "right", "right"] as const) await train(visitor, verdict);
  const summary = await train(visitor, "wrong");
  const unpractised = await reviewBadGame(visitor, { size: 12 }), position = await visitor.create(TRAIN);
  const paths = {
    "position": position.url,
    "right": right.url,
    "wrong, with the summary": summary.url,
    "progress": "/trainer",
    "offer": unpractised.path,
    "offer, practised": path,
  };
  const cookies = Object.fromEntries(visitor.cookies);
  return Object.entries(paths).map(([name, path]) => ({ name: `trainer: ${name}`, path, cookies }));
}
