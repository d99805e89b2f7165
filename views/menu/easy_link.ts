import type { Shared } from "../parts/link_preview.tsx";

/** Turns easy mode on for whoever opens it. */
export const EASY_LINK: Shared = {
  path: "/?easy=on",
  words: ({ easy }) => ({ title: easy.title, description: easy.promise }),
};
