// The screen of a round: the game, with the HUD above it and the controls around it.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { deviceInUse, hasTouchScreen } from "../../../input/device.ts";
import { useHotkey } from "../../../input/hotkey.ts";
import { TouchControls } from "../../../input/touch-controls.tsx";
import { levelText } from "../../../text.ts";
import { SignalView } from "../../../views/signals/signal-view.ts";
import { ControlHints, PlayerHints } from "../../parts/control-hints.tsx";
import { Face } from "../../parts/icon.tsx";
import type { Room } from "../room.ts";
import { SignalNote } from "../signals/signal-note.tsx";
import { Signals } from "../signals/signals.tsx";
import { Stage } from "../stage.tsx";
import { TroubleNote } from "../trouble.tsx";
import { Banner } from "./banner.tsx";
import { Hud } from "./hud.tsx";
import { Menu } from "./menu.tsx";
import { useMenu } from "./menu-state.ts";
import { Overlay } from "./overlay.tsx";
import { useSteering } from "./steering.ts";
import { StepBar } from "./step-bar.tsx";

interface PlayScreenProps {
  room: Room;
  /** A dialog lies over it. */
  isCovered: boolean;
  onPickLevel: () => void;
}

export function PlayScreen({ room, isCovered, onPickLevel }: PlayScreenProps): JSX.Element {
  const { source, kit, lobby, own } = room;
  const menu = useMenu(room, onPickLevel);
  const isRunning = lobby.phase === "playing" || lobby.countdown > 0;
  const isStepping = source.step !== undefined && room.isPaused;
  const isSteering = (isRunning || isStepping) && !menu.isOpen && !isCovered;
  const [view, signals] = useMemo(
    () => [kit.createView(source), new SignalView(kit.geography)] as const,
    [source, kit],
  );
  const players = useSteering(room, signals, isSteering);
  useHotkey("Escape", menu.open);
  useLayoutEffect(holdPageStill, []);

  // Of two at one screen, one may be using something else.
  const padCount = deviceInUse() === "touch" || (own.length > 1 && hasTouchScreen()) ? own.length : 0;
  return (
    <>
      <main class="play" data-game={kit.id} data-pads={padCount} onContextMenu={preventDefault}>
        <h1 class="unseen">{levelText(lobby.levelName, lobby.level)}</h1>
        <Hud room={room} onOpenMenu={menu.open} />
        <Stage room={room} purpose={own.length > 0 ? "playing" : "watching"} view={view}>
          {kit.Sidebar && <kit.Sidebar room={room} />}
          <Signals
            room={room}
            picture={view}
            view={signals}
            senders={isSteering ? players.map(({ sender }) => sender) : []}
          />
          <TroubleNote room={room} />
        </Stage>
        {!isStepping && <Overlay room={room} onPickLevel={onPickLevel} />}
        <div class="strip">
          {isStepping ? <StepBar room={room} /> : <Banner room={room} />}
          <IdleLine room={room} />
          <div class="signal-notes">
            {own.map(({ seat }, rank) => (
              <SignalNote key={rank} controls={players[rank]} seat={seat} view={signals} />
            ))}
          </div>
        </div>
        {own.slice(0, padCount).map(({ seat }, rank) => (
          <TouchControls key={rank} scheme={kit.controls} controls={players[rank]} rank={rank} seat={seat} />
        ))}
      </main>
      {menu.isOpen && <Menu room={room} onPickLevel={menu.pickLevel} onClose={menu.close} />}
    </>
  );
}

/** What the strip says while the banner has nothing to. */
function IdleLine({ room: { kit, own } }: { room: Room }): JSX.Element | null {
  if (own.length === 0) return null;
  if (own.length === 1 || deviceInUse() === "touch") {
    return (
      <p class="idle-line">
        <ControlHints controls={kit.controls} />
      </p>
    );
  }
  return (
    <p class="idle-line for-two">
      {own.map(({ seat }, rank) => (
        <span key={seat}>
          <Face kit={kit} seat={seat} size={22} />
          <PlayerHints controls={kit.controls} rank={rank} />
        </span>
      ))}
    </p>
  );
}

/** CSS stops scrolling, selecting and zooming everywhere but on an iPhone, whose pinch has an event of its own. */
function holdPageStill(): () => void {
  document.addEventListener("gesturestart", preventDefault);
  return () => document.removeEventListener("gesturestart", preventDefault);
}

function preventDefault(event: Event): void {
  event.preventDefault();
}
