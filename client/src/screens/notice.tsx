import type { JSX } from "preact";
import { PRACTICE_URL, SERVER_URL, watchAddress } from "../address.ts";
import { isServerRefusal } from "../api.ts";
import type { Ending } from "../sources/source.ts";
import { text } from "../text.ts";
import { GREY_STONE, rockOf } from "../views/cave/sprites/rock.ts";
import { paintSprite } from "../views/sprite.ts";
import { Icon } from "./parts/icon.tsx";
import { Logo } from "./parts/logo.tsx";
import { PageLink } from "./parts/page-link.tsx";
import { useTitle } from "./parts/title.ts";
import { PlayOn } from "./play-on.tsx";
import { WayBack } from "./room/way-back.tsx";

const ROCK = rockOf(GREY_STONE);
const MAY_PASS: readonly Ending["reason"][] = [
  "seatGivenAway",
  "full",
  "locked",
  "stalePage",
  "needsPassword",
  "tooManyGuesses",
];
/** With no server, practice is all that there is to offer. */
const OFFLINE: readonly Ending["reason"][] = ["serverStopped", "unreachable", "closing", "busy", "banned"];
const LOST: readonly Ending["reason"][] = ["roomGone", "serverStopped", "roomFailed"];

/** A whole page that says why there is no game to show, and where to go from here. */
export function Notice({ ending: { reason, roomId, lost, isWaiting } }: { ending: Ending }): JSX.Element {
  const words = isServerRefusal(reason) ? text.refusals[reason] : text.endings[reason];
  const wasWatching = !lost && LOST.includes(reason);
  useTitle(words.title);
  return (
    <main class="notice">
      <Logo />
      <div class="panel">
        <Icon paint={paintSprite} of={ROCK} size={80} />
        <div role="alert">
          <h1>{words.title}</h1>
          <p class="quiet">{words.text}</p>
          {isWaiting && <p class="quiet">{text.notice.keepsTrying}</p>}
          {wasWatching && <p class="quiet">{text.notice.askForLink}</p>}
        </div>
        {lost && <PlayOn lost={lost} isServerBack={!OFFLINE.includes(reason)} />}
        <div class="actions">
          {lost && <WayBack code={lost.code} level={lost.level} />}
          {roomId && (
            <PageLink to={watchAddress(roomId)} class="primary">
              {text.notice.watch}
            </PageLink>
          )}
          {wasWatching && (
            <PageLink to={new URL("tv", SERVER_URL)} class="primary">
              {text.notice.tv}
            </PageLink>
          )}
          {MAY_PASS.includes(reason) && (
            <a class="button" href={location.pathname + location.search}>
              {text.notice.again}
            </a>
          )}
          {OFFLINE.includes(reason) ? (
            <PageLink to={PRACTICE_URL}>{text.practise}</PageLink>
          ) : (
            <a class="button" href={SERVER_URL.href}>
              {text.notice.home}
            </a>
          )}
        </div>
      </div>
    </main>
  );
}
