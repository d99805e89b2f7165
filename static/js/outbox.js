// Keeps each post to a game in localStorage until it is answered, so that it outlives its page.
// All tabs share the storage: once any tab has the answer, no other sends that post again.
import { withStorage } from "./dom.js";

const PREFIX = "post:";
const KEPT_MS = 7 * 24 * 3600_000;

export const readPost = (key) => withStorage(() => JSON.parse(localStorage.getItem(PREFIX + key)));
export const forgetPost = (key) => withStorage(() => localStorage.removeItem(PREFIX + key));

/** Returns true if the post is stored. */
export function savePost(post) {
  return withStorage(() => {
    localStorage.setItem(PREFIX + post.key, JSON.stringify(post));
    return true;
  });
}

/** Every stored post, the oldest first. */
export function storedPosts() {
  const names = withStorage(() => Object.keys(localStorage)) ?? [];
  return names.filter((name) => name.startsWith(PREFIX))
    .map((name) => readPost(name.slice(PREFIX.length)))
    .filter(Boolean)
    .sort((a, b) => a.madeAt - b.madeAt || a.serial - b.serial);
}

for (const { key, madeAt } of storedPosts()) {
  if (Date.now() - madeAt > KEPT_MS) forgetPost(key);
}
