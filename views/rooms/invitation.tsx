import type { JSX } from "hono/jsx/jsx-runtime";
import { RecentMap } from "../../core/base/recent.ts";
import type { RoomScene } from "../../core/rooms/scene.ts";
import type { SharedScene } from "../../core/rooms/shared_scene.ts";
import { Copyable } from "../parts/forms.tsx";
import { sharedAddress } from "../parts/link_preview.tsx";
import { QrCode } from "../parts/share.tsx";
import { useUi } from "../ui.ts";
import { roomUrl } from "./urls.ts";
import { spacedCode } from "./words.ts";

/** A QR code takes as long to draw as the rest of a room, and every answer has it. */
const qrCodes = new RecentMap<string, JSX.Element>(300);

function addressOf({ code, language }: SharedScene): string {
  return sharedAddress(useUi(), { path: roomUrl(code), language });
}

export function RoomQrCode({ scene }: { scene: SharedScene }): JSX.Element {
  const { t, language } = useUi(), address = addressOf(scene), key = `${language} ${address}`;
  if (!qrCodes.has(key)) qrCodes.set(key, QrCode({ text: address, label: t.share.qr }));
  return qrCodes.get(key)!;
}

export function Invitation({ scene }: { scene: RoomScene }): JSX.Element {
  const { invite, code: { label } } = useUi().t.rooms, { code } = scene;
  return (
    <section class="card invitation">
      <h2>{invite.title}</h2>
      <p class="muted">{invite.note}</p>
      <p>
        <small>{label}</small> <b translate="no">{spacedCode(code)}</b>
      </p>
      <RoomQrCode scene={scene} />
      <Copyable text={addressOf(scene)} />
    </section>
  );
}
