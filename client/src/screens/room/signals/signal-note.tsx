// What one player needs to know while signalling: how to aim, what the pad's buttons send, or why nothing went.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { EMOTES, PINGS, type Signal } from "#shared/net/signals.ts";
import { PAD_FACES } from "../../../input/pad-signals.ts";
import type { SignalControls } from "../../../input/signal-controls.ts";
import { text } from "../../../text.ts";
import { SEAT_COLOURS } from "../../../views/seat-colours.ts";
import type { SignalView } from "../../../views/signals/signal-view.ts";
import { SignalIcon } from "../../parts/signal-icon.tsx";
import type { RoomSender } from "./room-sender.ts";

type Player = SignalControls<RoomSender>;
type Topic = Signal["kind"] | "padPings" | "padEmotes" | "tooSoon" | undefined;

interface SignalNoteProps {
  controls: Player;
  seat: number;
  view: SignalView;
}

/** It also keeps the player's cursor moving, and on show. */
export function SignalNote({ controls, seat, view }: SignalNoteProps): JSX.Element | null {
  const [topic, setTopic] = useState<Topic>();
  useLayoutEffect(() => view.addCursor(seat, () => controls.aimed?.cell), [view, seat, controls]);
  useLayoutEffect(() => {
    let request = requestAnimationFrame(function update(): void {
      request = requestAnimationFrame(update);
      controls.update(performance.now());
      setTopic(topicOf(controls));
    });
    return () => cancelAnimationFrame(request);
  }, [controls]);

  if (!topic) return null;
  return (
    <p key={topic} class="signal-note" data-topic={topic} style={{ "--seat": SEAT_COLOURS[seat] }}>
      <Words topic={topic} />
    </p>
  );
}

function topicOf({ sender, aimed, padOffer }: Player): Topic {
  if (sender.isCoolingDown(performance.now())) return "tooSoon";
  if (aimed) return padOffer === "ping" ? "padPings" : aimed.kind;
  return padOffer === "emote" ? "padEmotes" : undefined;
}

function Words({ topic }: { topic: NonNullable<Topic> }): JSX.Element {
  const { aiming, tooSoon, kinds } = text.signals;
  if (topic === "tooSoon") return <span role="alert">{tooSoon}</span>;
  if (topic !== "padPings" && topic !== "padEmotes") {
    return (
      <span>
        <SignalIcon kind={topic} /> {aiming}
      </span>
    );
  }
  const faces = Object.keys(PAD_FACES);
  return (
    <>
      {topic === "padPings" && <span>{aiming}</span>}
      {(topic === "padPings" ? PINGS : EMOTES).map((kind, index) => (
        <span key={kind}>
          <kbd>{faces[index]}</kbd> <SignalIcon kind={kind} /> {kinds[kind]}
        </span>
      ))}
    </>
  );
}
