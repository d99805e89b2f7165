import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { encode } from "uqr";
import { useUi } from "../ui.ts";
import { Copyable } from "./forms.tsx";
import { Icon } from "./icon.tsx";

/** Opens the share panel. A browser with popovers shows the button, and one without, such as iOS 16, shows the link. */
export function ShareButton({ title, icon }: { title: string; icon: string }): JSX.Element {
  return (
    <>
      <button type="button" class="tool" popovertarget="share" title={title} aria-label={title}>
        <Icon name={icon} />
      </button>
      <a class="tool no-popover" href="#share" data-pauses="" aria-label={title}>
        <Icon name={icon} />
      </a>
    </>
  );
}

interface PanelProps {
  title: string;
  address: string;
  note: string;
  /** Comes before the address. */
  children?: Child;
}

/** An address to share, as text and as a QR code. It is a popover, so it needs no script. */
export function SharePanel({ title, address, note, children }: PanelProps): JSX.Element {
  const { share } = useUi().t;
  return (
    <section id="share" class="panel" popover="auto" aria-labelledby="share-title">
      <h2 id="share-title">{title}</h2>
      {children}
      <QrCode text={address} label={share.qr} />
      <Copyable text={address} />
      <p class="muted">{note}</p>
      <button type="button" class="tool close" popovertarget="share" aria-label={share.close}>
        <Icon name="close" />
      </button>
      <a class="tool close no-popover" href="#" aria-label={share.close}>
        <Icon name="close" />
      </a>
    </section>
  );
}

/** One path with a stroke for each run of dark squares, which is far smaller than a shape for each. */
export function QrCode({ text, label }: { text: string; label: string }): JSX.Element {
  const { size, data } = encode(text, { border: 3 });
  const strokes = data.flatMap((squares, y) =>
    [...squares.map(Number).join("").matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}`)
  );
  return (
    <svg class="qr" viewBox={`0 -.5 ${size} ${size}`} role="img" aria-label={label}>
      <path d={strokes.join("")} />
    </svg>
  );
}
