// A live room for someone with no seat: a spectator, or a player on the bench or in line.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { playSignal } from "../../audio/signal-sound.ts";
import { loadAllKits } from "../../games/kits.ts";
import { useHotkey } from "../../input/hotkey.ts";
import { isolated, levelText, text } from "../../text.ts";
import { GlyphButton } from "../parts/glyph.tsx";
import { useTitle } from "../parts/title.ts";
import { Bulletin } from "../room/bulletin.tsx";
import { Menu } from "../room/play/menu.tsx";
import { Overlay } from "../room/play/overlay.tsx";
import type { Room } from "../room/room.ts";
import { SitDown } from "../room/sit-down.tsx";
import { TroubleNote } from "../room/trouble.tsx";
import { useWakeLock } from "../room/wake-lock.ts";
import { watchOptionsOf } from "./options.ts";
import { SeatOffer } from "./seat-offer.tsx";
import { Theatre } from "./theatre.tsx";
import { TheatreSound } from "./theatre-sound.tsx";
import { WatchMenu } from "./watch-menu.tsx";
import "./watch-screen.css";

interface WatchScreenProps {
  room: Room;
  /** The room's, for one who came by its watch link. */
  id?: string;
}

/** All that a player's screen has from the room around it, for one who has only the watch link. */
export function WatchLink({ room, id }: Required<WatchScreenProps>): JSX.Element {
  useTitle(levelText(room.lobby.levelName, room.lobby.level));
  useWakeLock();
  const { isBare, hasSound } = watchOptionsOf(location.search);
  // So that the picture does not wait when the room turns to another game.
  useEffect(loadAllKits, []);
  return (
    <>
      {!isBare && <Bulletin lobby={room.lobby} />}
      <WatchScreen room={room} id={id} />
      {hasSound && <TheatreSound room={room} />}
    </>
  );
}

export function WatchScreen({ room, id }: WatchScreenProps): JSX.Element {
  const { isBare, hasSound } = watchOptionsOf(id ? location.search : "");
  const { source } = room;
  const [isMenuOpen, setMenuOpen] = useState(false);
  const [open, close] = [(): void => setMenuOpen(true), (): void => setMenuOpen(false)];
  useHotkey(isBare ? undefined : "Escape", open);
  useLayoutEffect(() => source.watchers.add({ onSignal: (_, signal) => hasSound && playSignal(signal) }), [source]);

  // In play, the overlay would lay a benched player's way back over the action.
  const offersSeatBelow = source.benched !== undefined && room.lobby.phase === "playing";
  const actions = <GlyphButton glyph="menu" label={text.room.menu} data-opens-menu onClick={open} />;
  const overlay = (
    // A card takes the focus, which a page that embeds this one must keep.
    <div class="over-picture" inert={isBare}>
      {!offersSeatBelow && <Overlay room={room} onPickLevel={close} />}
      <TroubleNote room={room} />
    </div>
  );
  return (
    <>
      <Theatre room={room} isBare={isBare} actions={actions} overlay={overlay}>
        {!isBare && (
          <div class="strip">
            {offersSeatBelow ? <SitDown room={room} /> : <Commentary room={room} />}
            {id && <SeatOffer room={room} id={id} />}
          </div>
        )}
      </Theatre>
      {isMenuOpen &&
        (id ? (
          <WatchMenu room={room} id={id} onClose={close} />
        ) : (
          <Menu room={room} onPickLevel={close} onClose={close} />
        ))}
    </>
  );
}

/** The players' banner. It is not read out, since the feed is. */
function Commentary({ room }: { room: Room }): JSX.Element {
  const { leader, lobby } = room;
  const line = room.kit.useLine(room);
  const isUnderWay = lobby.phase === "playing" || lobby.countdown > 0;
  const waiting = leader ? text.room.waitingTo.start(isolated(leader.name)) : text.room.noLeader;
  return (
    <div class="banner">
      {isUnderWay
        ? line && <p class={line.tone}>{line.text}</p>
        : lobby.phase === "lobby" && !room.isClosing && <p>{waiting}</p>}
    </div>
  );
}
