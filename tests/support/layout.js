/** Runs in the page. Gives a line for each thing that overflows, overlaps or lies out of reach. */
export function layoutFaults() {
  const SLACK = 1.5, CONTROL = "a[href], button, summary, select, textarea, input:not([type=hidden])";
  const faults = new Set(), root = document.documentElement;
  const nameOf = (element) =>
    `<${element.localName}${element.id && ` #${element.id}`}${
      element.classList.length ? ` .${element.classList[0]}` : ""
    }> "${element.textContent.trim().slice(0, 24)}"`;
  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";
  const meet = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const isArea = ({ left, right, top, bottom }) => right - left > SLACK && bottom - top > SLACK;

  // Results, popovers and sticky bars cover other things on purpose, so each is a layer of its own.
  function layerOf(element) {
    if (!element || element.matches(".result, .credits, [popover], .confirm[open] > .button")) return element;
    return /fixed|sticky/.test(getComputedStyle(element).position) ? element : layerOf(element.parentElement);
  }

  /** The part of a box that shows now. It is a fault if scrolling cannot bring the rest into view. */
  function shownPart(element, box, holder) {
    let shown = box, freeX = false, freeY = false;
    for (; holder !== document.body; holder = holder.parentElement) {
      const { display, overflowX, overflowY, textOverflow, position, webkitLineClamp } = getComputedStyle(
        holder,
      );
      if (display === "contents") continue;
      if (overflowX !== "visible" || overflowY !== "visible") {
        const frame = holder.getBoundingClientRect();
        const before = box.left < frame.left - holder.scrollLeft - SLACK ||
          box.top < frame.top - holder.scrollTop - SLACK;
        if (before && !freeX && !freeY) faults.add(`${nameOf(element)} begins outside ${nameOf(holder)}`);
        freeX ||= scrolls(overflowX) || textOverflow === "ellipsis";
        freeY ||= scrolls(overflowY) || webkitLineClamp !== "none";
        if (!freeX && box.right > frame.right + SLACK || !freeY && box.bottom > frame.bottom + SLACK) {
          faults.add(`${nameOf(element)} is cut off by ${nameOf(holder)}`);
        }
        shown = meet(shown, frame);
      }
      if (position !== "fixed") continue;
      if (shown.top < -SLACK || shown.bottom > innerHeight + SLACK) {
        faults.add(`${nameOf(element)} is off screen`);
      }
      break;
    }
    if (
      isArea(shown) &&
      (shown.left < -SLACK || shown.right > root.clientWidth + SLACK || shown.top + scrollY < -SLACK)
    ) {
      faults.add(`${nameOf(element)} is off the page`);
    }
    return shown;
  }

  // A result fades in, and a transition may have begun with the change of size.
  for (const animation of document.getAnimations()) {
    if (animation.animationName === "reveal" || animation.transitionProperty) animation.finish();
  }

  const things = [];
  const add = (element, box, holder, isText) =>
    isArea(box) &&
    things.push({ element, isText, box: shownPart(element, box, holder), layer: layerOf(element) });
  const isShown = (element) =>
    !element.closest(".unseen, .frame > :not(.cover), option, textarea *, svg") &&
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true });

  for (const element of document.body.querySelectorAll(`${CONTROL}, .frame, .icon, .gauge, .wheels`)) {
    if (!isShown(element.matches("svg") ? element.parentElement : element)) continue;
    for (const box of element.getClientRects()) {
      add(element, box, element.parentElement, element.matches(".icon"));
    }
  }
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), range = new Range();
  while (texts.nextNode()) {
    const { data, parentElement: element } = texts.currentNode;
    if (!data.trim() || element.closest("[data-face], textarea") || !isShown(element)) continue;
    range.selectNodeContents(texts.currentNode);
    const lines = [...range.getClientRects()], size = parseFloat(getComputedStyle(element).fontSize);
    // A line's box is taller than its letters.
    for (const { left, right, top, bottom } of lines) {
      const middle = (top + bottom) / 2;
      add(element, { left, right, top: middle - size * 0.45, bottom: middle + size * 0.45 }, element, true);
    }
    if (lines.length > 3 && data.trim().length / lines.length < 3) {
      faults.add(`${nameOf(element)} is squeezed`);
    }
  }

  things.forEach((a, index) => {
    const holder = a.isText && a.element.closest(".button, .entry, .hud, .panel, .card");
    const frame = holder && holder.getClientRects()[0];
    if (frame && isArea(a.box) && (a.box.left < frame.left - SLACK || a.box.right > frame.right + SLACK)) {
      faults.add(`${nameOf(a.element)} spills out of ${nameOf(holder)}`);
    }
    for (const b of things.slice(index + 1)) {
      if (a.layer !== b.layer || !isArea(meet(a.box, b.box))) continue;
      if (a.element.contains(b.element) && !a.isText || a.element === b.element) continue;
      // Icons may be stacked to make one picture.
      if (a.element.matches(".icon") && b.element.matches(".icon")) continue;
      if (b.element.contains(a.element) && !b.isText) continue;
      faults.add(`${nameOf(a.element)} overlaps ${nameOf(b.element)}`);
    }
  });
  if (root.scrollWidth > root.clientWidth) faults.add(`the page is ${root.scrollWidth} px wide`);
  if (document.querySelector(".stage") && root.scrollHeight > root.clientHeight) {
    faults.add("the game's page scrolls");
  }
  return [...faults];
}
