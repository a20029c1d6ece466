import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { levelText, text } from "../../text.ts";
import { SignalView } from "../../views/signals/signal-view.ts";
import { Glyph } from "../parts/glyph.tsx";
import { turnNews } from "../room/people/line.tsx";
import { Roster } from "../room/play/roster.tsx";
import type { Room } from "../room/room.ts";
import { Stage } from "../room/stage.tsx";
import { CameraBar } from "./camera-bar.tsx";
import { useCameras } from "./cameras.ts";
import { FeedList } from "./feed-list.tsx";
import { watchOptionsOf } from "./options.ts";
import "./theatre.css";

interface TheatreProps {
  room: Room;
  /** Nothing to press: for streaming software and embedding. */
  isBare?: boolean;
  /** Buttons at the end of the top bar. */
  actions?: ComponentChildren;
  /** What lies over the picture. */
  overlay?: ComponentChildren;
  /** A bar below the picture. */
  children?: ComponentChildren;
}

/** A round for people who only watch, whether it is live or a replay. The address may choose its camera and parts. */
export function Theatre({ room, isBare = false, actions, overlay, children }: TheatreProps): JSX.Element {
  const { source, kit } = room;
  const { hasFeed, hasHud } = watchOptionsOf(location.search);
  const cameras = useCameras(room);
  useLayoutEffect(() => {
    const signals = new SignalView(kit.geography);
    cameras.view.overlays.add(signals);
    return source.watchers.add(signals);
  }, [cameras.view]);

  return (
    <main class="play theatre" data-pads="0" data-bare={isBare} data-camera={cameras.angle}>
      {(hasHud || !isBare) && (
        <header class="hud">
          <Billing room={room} isBare={isBare} />
          <dl class="stats">
            <kit.Stats room={room} />
          </dl>
          {isBare ? <Roster room={room} /> : <div class="hud-buttons">{actions}</div>}
        </header>
      )}
      <Stage room={room} purpose="watching" view={cameras.view}>
        {overlay}
      </Stage>
      <div class="wings">
        {!isBare && <CameraBar room={room} cameras={cameras} />}
        {hasFeed && <FeedList room={room} />}
      </div>
      {children && <div class="apron">{children}</div>}
    </main>
  );
}

/** What is on, and in a live room how many are watching. */
function Billing({ room, isBare }: { room: Room; isBare: boolean }): JSX.Element {
  const { lobby, source, words } = room;
  return (
    <div class={isBare ? "unseen" : "billing"}>
      <h1>
        <bdi>{levelText(lobby.levelName, lobby.level)}</bdi>
      </h1>
      {!isBare && (
        <p class="quiet">
          {source.links && (
            <span class="viewers">
              <Glyph name="eye" />
              {text.crew.watchers(lobby.spectators)}
            </span>
          )}
          <span>{source.links ? (turnNews(room) ?? text.room.youWatch) : words.title}</span>
        </p>
      )}
    </div>
  );
}
