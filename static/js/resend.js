// When a game's page opens, sends the posts that an earlier page left unanswered. They keep their keys, so
// one that did reach the server does not count again.
import { isTooOld } from "./delivery.js";
import { find, on, onRequest, showAlert } from "./dom.js";
import { forgetPost, savePost, storedPosts } from "./outbox.js";
import { unanswered } from "./queue.js";

const pathOf = (url) => url.split("?")[0];
const fieldOf = ({ body }, name) => new URLSearchParams(body).get(name);

// The field `seen` is "screen.firstRevision.revision". This is the page's own screen, while it borrows another.
let ownScreen;

function send(action, post) {
  htmx.ajax("POST", action, { source: "#catch-up", event: new CustomEvent("resend", { detail: post }) });
}

/** Acts as the earlier page's screen for now. Otherwise the server would take the two for different windows. */
function borrowScreen(seen) {
  const field = find("#seen"), [screen, , revision] = field.value.split(".");
  ownScreen = screen;
  field.value = [...seen.split(".", 2), revision].join(".");
}

onRequest("finally", () => {
  const field = find("#seen");
  if (!ownScreen || !field || unanswered.size > 0) return;
  const revision = field.value.split(".")[2];
  field.value = [ownScreen, revision, revision].join(".");
  ownScreen = undefined;
});

on("DOMContentLoaded", () => {
  const action = find("#catch-up")?.getAttribute("hx-get");
  const posts = action ? storedPosts().filter((post) => pathOf(post.action) === pathOf(action)) : [];
  if (posts.length === 0) return;
  const hasClicks = posts.some((post) => fieldOf(post, "do") !== "pause");
  if (posts.some(isTooOld)) {
    posts.forEach(({ key }) => forgetPost(key));
    if (hasClicks) showAlert("expired");
    return;
  }

  const seen = fieldOf(posts[posts.length - 1], "seen");
  borrowScreen(seen);
  // Leaving paused the game ahead of these clicks, and a paused game would ignore them.
  const mustResume = hasClicks && find("#game").dataset.status === "paused";
  if (mustResume) send(action, { body: `do=resume&seen=${seen}` });
  for (const post of posts) {
    // The tab that made the post may still be open. The seal stops it from adding more cells under this key.
    send(action, { ...post, isStored: savePost({ ...post, isSealed: true }) });
  }
  if (mustResume) send(action, { body: `do=pause&seen=${seen}` });
});
