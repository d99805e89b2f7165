import type { JSX } from "hono/jsx/jsx-runtime";
import { Icon } from "../parts/icon.tsx";
import { useUi } from "../ui.ts";

export function reviewUrl(replay: string): string {
  return `/r/${replay}/review`;
}

/** For the address of a review in a mode that has none. */
export function NoReview({ replay }: { replay: string }): JSX.Element {
  const { none, watch } = useUi().t.review;
  return (
    <>
      {none} <a href={`/r/${replay}`}>{watch}</a>
    </>
  );
}

/** The way into a review. Opening one is work for the server, so crawlers are asked not to. */
export function ReviewLink(
  { replay, class: className = "button" }: { replay: string; class?: string },
): JSX.Element {
  return (
    <a class={className} href={reviewUrl(replay)} rel="nofollow">
      <Icon name="review" /> {useUi().t.review.title}
    </a>
  );
}
