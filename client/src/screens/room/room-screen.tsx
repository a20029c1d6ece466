import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Controls } from "../../input/controls.ts";
import { useHotkey } from "../../input/hotkey.ts";
import { listenToKeys } from "../../input/keyboard.ts";
import { TouchPad } from "../../input/touch-pad.tsx";
import type { RoomSource } from "../../sources/source.ts";
import { Notice } from "../notice.tsx";
import { Banner } from "./banner.tsx";
import { Hud } from "./hud.tsx";
import { Overlay } from "./overlay.tsx";
import { useRoom } from "./room.ts";
import { SidePanel } from "./side-panel.tsx";
import { Stage } from "./stage.tsx";
import { StepBar } from "./step-bar.tsx";
import { TroubleNote } from "./trouble.tsx";

export function RoomScreen({ source }: { source: RoomSource }): JSX.Element {
  const room = useRoom(source);
  const controls = useMemo(() => new Controls((buttons) => source.press(buttons)), [source]);
  const [wantsPanel, setWantsPanel] = useState(false);

  const isInLobby = room?.lobby.phase === "lobby" && room.lobby.countdown === 0;
  const isRunning = room !== undefined && (room.lobby.phase === "playing" || room.lobby.countdown > 0);
  const isStepping = room?.step !== undefined && room.lobby.phase === "paused" && !isRunning;
  const canSteer = (isRunning || isStepping) && room.me !== undefined && !source.ending;
  useLayoutEffect(() => (canSteer ? listenToKeys(controls) : undefined), [canSteer, controls]);
  useLayoutEffect(() => setWantsPanel(false), [isInLobby]);
  useHotkey(wantsPanel ? "Escape" : undefined, () => setWantsPanel(false));

  if (source.ending) return <Notice ending={source.ending} />;
  if (!room)
    return (
      <p class="notice" role="status">
        Finding the cave…
      </p>
    );
  const purpose = room.me ? "playing" : "watching";
  return (
    <main class={isInLobby ? "room in-lobby" : "room"} onPointerUp={dropFocusFromButtons}>
      <Hud
        room={room}
        onTogglePanel={isInLobby ? undefined : () => setWantsPanel(!wantsPanel)}
        isPanelOpen={wantsPanel}
      />
      <Stage source={source} purpose={isInLobby ? "preview" : purpose}>
        {!isStepping && <Overlay room={room} />}
        <TroubleNote trouble={source.trouble} isPlayer={room.me !== undefined} />
      </Stage>
      {(isInLobby || wantsPanel) && <SidePanel room={room} isInLobby={isInLobby} />}
      <footer class="strip">
        {isStepping ? <StepBar room={room} /> : <Banner room={room} />}
        {room.me ? <KeyHints /> : <p class="quiet idle-line">You are watching</p>}
      </footer>
      {room.me && !isInLobby && <TouchPad controls={controls} />}
    </main>
  );
}

function KeyHints(): JSX.Element {
  return (
    <p class="key-hints idle-line">
      <span>
        <kbd>Arrows</kbd> or <kbd>WASD</kbd> dig
      </span>
      <span>
        <kbd>Space</kbd> + direction: grab without moving
      </span>
      <span>
        Trapped? Hold <kbd>G</kbd> to give up
      </span>
    </p>
  );
}

/** A clicked button would keep the focus, and take the next Space for itself. Tabbing to one still works. */
function dropFocusFromButtons(): void {
  if (document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
}
