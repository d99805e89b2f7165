import type { JSX } from "hono/jsx/jsx-runtime";
import extension from "htmx.org/dist/ext/hx-sse.min.js" with { type: "text" };
import { newPublicId } from "../../core/base/ids.ts";
import { asset } from "../assets.ts";
import { SCRIPTS } from "../scripts.ts";
import { useUi } from "../ui.ts";

const EXTENSION = asset("hx-sse.js", extension);

/** What a page needs in order to follow a room's stream. */
export function StreamScripts(): JSX.Element {
  return (
    <>
      <script type="module" src={SCRIPTS["room.js"].url}></script>
      <script defer src={EXTENSION.url}></script>
    </>
  );
}

/**
 * The element that holds a stream open, and the notice of a lost connection. The element gets a new id in every answer
 * to a form, so htmx connects again. The new stream sends the whole room, which corrects an answer that arrived after a
 * newer message, and it carries any cookie that joining has set. `every 3s` retries a first connection that fails, which
 * the extension does not do itself.
 */
export function Stream({ url }: { url: string }): JSX.Element {
  return (
    <>
      <p class="toast reconnecting" data-words={useUi().t.rooms.reconnecting}></p>
      <span
        id={`stream-${newPublicId()}`}
        hx-sse:connect={url}
        hx-trigger="load, every 3s"
        hx-sync="this:drop"
        hx-swap="none"
        hx-config="sse.reconnectMaxDelay:3s, sse.connectTimeout:10s"
        hidden
      >
      </span>
    </>
  );
}
