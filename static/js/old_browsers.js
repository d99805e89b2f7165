// Fills in what iOS 15 and Chrome 88 lack.

// htmx reads the pressed button from `submitter`, which iOS sets from 15.4 on.
let pressed;
addEventListener("click", ({ target }) => pressed = target.closest("button"), true);
addEventListener("submit", (event) => {
  if (!event.submitter && pressed?.form === event.target) {
    Object.defineProperty(event, "submitter", { value: pressed });
  }
}, true);

// On a phone, 100vh includes the browser's bars.
if (!CSS.supports("height: 1dvh")) {
  const root = document.documentElement;
  const measure = () => root.style.setProperty("--screen-height", `${root.clientHeight}px`);
  measure();
  addEventListener("resize", measure);
}
