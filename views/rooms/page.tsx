import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { isTogether } from "../../core/match/together/partners.ts";
import { modeOf } from "../../core/puzzles.ts";
import { isParty, isPlayNow } from "../../core/rooms/room.ts";
import { isRacing } from "../../core/rooms/scene.ts";
import { isUnderWay } from "../../core/rooms/shared_scene.ts";
import announcements from "../../static/css/announcements.css" with { type: "text" };
import partyStyles from "../../static/css/party.css" with { type: "text" };
import podiumStyles from "../../static/css/podium.css" with { type: "text" };
import styles from "../../static/css/rooms.css" with { type: "text" };
import raceStyles from "../../static/css/race.css" with { type: "text" };
import togetherStyles from "../../static/css/together.css" with { type: "text" };
import { styleSheet } from "../assets.ts";
import type { Catalogue } from "../messages/en.ts";
import { FILES } from "../files.ts";
import { Icon } from "../parts/icon.tsx";
import type { Shared } from "../parts/link_preview.tsx";
import { Page, ReloadWithoutScript, ToolLink } from "../parts/page.tsx";
import { SoundButton } from "../parts/sound.tsx";
import { RATINGS_SHEET } from "../play_now/rating.tsx";
import { allBoardSheets, allSheets, PRESENTERS } from "../puzzles.ts";
import { useUi } from "../ui.ts";
import { leadingBack } from "../urls.ts";
import { mayEnter } from "./actions.tsx";
import { FriendsEntry, RoomCodeForm } from "./entry.tsx";
import type { RoomProps } from "./room.tsx";
import { StreamScripts } from "./stream.tsx";
import { roomUrl } from "./urls.ts";
import { describeRace, hostNameOf, spacedCode } from "./words.ts";

const SHEET = styleSheet("rooms.css", styles, podiumStyles, raceStyles, partyStyles, announcements);
const TOGETHER_SHEET = styleSheet("together.css", togetherStyles);

/** How often a page without the script looks for news, while its visitor has nothing to do but wait. */
const RELOAD_MS = 3000;
/** A racer who makes no click must still learn of a rival's clear before the last call is over. */
const RACER_RELOAD_MS = 20_000;
/** A partner's selection is kept by the server, so a reload loses nothing but the focus. */
const PARTNER_RELOAD_MS = 20_000;
/** Leaves time to fill in a form, and is soon enough that the visitor's seat is never away. */
const FORM_RELOAD_MS = 45_000;

export function RoomPage(props: RoomProps & { children: Child }): JSX.Element {
  const ui = useUi(), { t } = ui, { code, setup } = props.scene, url = roomUrl(code);
  const reloadMs = reloadAfter(props), host = hostNameOf(props.scene);
  const playNow = isPlayNow(props.scene), together = isTogether(setup);
  const subjectIn = (t: Catalogue): string => (together ? t.together : t.rooms).preview.subject(host);
  const shared: Shared = {
    path: url,
    language: props.scene.language,
    words: (t) => ({
      title: [subjectIn(t), t.rooms.title(spacedCode(code))].filter(Boolean).join(" · "),
      description: together
        ? t.together.preview.description
        : t.rooms.preview.description(describeRace(t, setup)),
    }),
  };
  const head = (
    <>
      <StreamScripts />
      {reloadMs !== null && <ReloadWithoutScript afterMs={reloadMs} url={url} />}
    </>
  );
  return (
    <Page
      title={playNow ? t.playNow.name : t.rooms.title(spacedCode(code))}
      subject={playNow ? undefined : subjectIn(t)}
      description={shared.words(t).description}
      shared={shared}
      layout="play"
      class={isRacing(props.scene) ? "racing" : undefined}
      here={url}
      sheets={[
        FILES.pages,
        FILES.oversize,
        ...together ? PRESENTERS[setup.puzzle].sheets(ui, setup.mode) : allSheets(ui),
        // The host may choose a board with a twist while this page is open.
        ...together || playNow ? [] : allBoardSheets(),
        SHEET,
        ...together ? [TOGETHER_SHEET] : playNow ? [RATINGS_SHEET] : [],
      ]}
      head={head}
      tools={
        <>
          <SoundButton back={url} />{" "}
          <ToolLink
            href={`${leadingBack("/help", url)}#${modeOf(setup).kind ?? (playNow ? "play-now" : "rooms")}`}
            icon="help"
            label={t.help.title}
          />
        </>
      }
    >
      {props.children}
    </Page>
  );
}

export function MissingRoomPage(): JSX.Element {
  return (
    <Page title={useUi().t.rooms.missing.title} here="/room" sheets={[SHEET]}>
      <MissingRoom />
    </Page>
  );
}

export function MissingRoom(): JSX.Element {
  const { missing } = useUi().t.rooms;
  return (
    <section class="panel missing-room">
      <span class="emblem">
        <Icon name="friends" />
      </span>
      <p>{missing.text}</p>
      <RoomCodeForm />
      <FriendsEntry class="entry primary" />
    </section>
  );
}

/** A racer's own clicks refresh the page, and a reload must not cut into a form that is being filled in. */
function reloadAfter({ scene, game, rejected }: RoomProps): number | null {
  if (game && game.scene.alarm !== null) {
    return Math.min(game.scene.alarm - game.scene.now, scene.round!.goal ? RACER_RELOAD_MS : Infinity);
  }
  if (isPlayNow(scene) && !isUnderWay(scene)) {
    return scene.status === "waiting" && scene.seats.length > 0
      ? Math.min(RELOAD_MS, scene.waitEndsAt! - scene.now)
      : null;
  }
  const { own, isHost, obstacle } = scene;
  if (rejected) return null;
  if (isTogether(scene.setup)) return isRacing(scene) ? PARTNER_RELOAD_MS : own ? FORM_RELOAD_MS : null;
  if (!own && mayEnter(scene)) return FORM_RELOAD_MS;
  if (isUnderWay(scene) || (isParty(scene) ? own && !isHost : own?.ready)) return RELOAD_MS;
  return own || isHost || obstacle ? FORM_RELOAD_MS : null;
}
