import type { Site, Subscription } from "./context.ts";

/** One kind of event. A feature publishes it, and higher features subscribe, so the publisher need not import them. */
export class Topic<Event> {
  /** For a feature's `subscriptions`. */
  subscribe(handle: (site: Site, event: Event) => Promise<void>): Subscription {
    return { topic: this, handle };
  }

  /** Runs the subscribers in the order of their features, and stops at the first that throws. */
  async publish(site: Site, event: Event): Promise<void> {
    for (const { topic, handle } of site.subscriptions) {
      if (topic === this) await handle(site, event as never);
    }
  }
}
