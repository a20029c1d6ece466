// All that a stage has for signals. Everyone sees and hears them, and those with a seat can send them.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Signal } from "#shared/net/signals.ts";
import { playSignal } from "../../../audio/signal-sound.ts";
import type { Sender } from "../../../input/signal-controls.ts";
import type { RoomSource } from "../../../sources/source.ts";
import { isolated, text } from "../../../text.ts";
import type { GameView } from "../../../views/game-view.ts";
import type { SignalView } from "../../../views/signals/signal-view.ts";
import type { Room } from "../room.ts";
import { Pointing } from "./pointing.tsx";

const LOGGED_LINES = 4;

interface SignalsProps {
  room: Room;
  picture: GameView;
  view: SignalView;
  /** None for a spectator, and while the controls are off. */
  senders: readonly Sender[];
}

export function Signals({ room, picture, view, senders }: SignalsProps): JSX.Element {
  const { source } = room;
  useLayoutEffect(() => source.watchers.add(view), [source, view]);
  useLayoutEffect(() => source.watchers.add({ onSignal: (_, signal) => playSignal(signal) }), [source]);
  useLayoutEffect(() => {
    picture.overlays.add(view);
    return () => void picture.overlays.delete(view);
  }, [picture, view]);

  return (
    <>
      {senders.length > 0 && <Pointing room={room} picture={picture} view={view} senders={senders} />}
      <SignalLog source={source} />
    </>
  );
}

/** For a screen reader. Each signal is a new line, so that the same one is read out again. */
function SignalLog({ source }: { source: RoomSource }): JSX.Element {
  const [lines, setLines] = useState<readonly { id: number; words: string }[]>([]);
  useLayoutEffect(() => {
    const onSignal = (seat: number, { kind }: Signal): void => {
      const name = source.lobby?.players.find((player) => player.seat === seat)?.name ?? "";
      const words = text.signals.said(isolated(name), text.signals.kinds[kind]);
      setLines((old) => [...old, { id: (old.at(-1)?.id ?? 0) + 1, words }].slice(-LOGGED_LINES));
    };
    return source.watchers.add({ onSignal });
  }, [source]);
  return (
    <div class="unseen" role="log" aria-label={text.signals.title}>
      {lines.map(({ id, words }) => (
        <p key={id}>{words}</p>
      ))}
    </div>
  );
}
