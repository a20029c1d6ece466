// Signals by mouse and finger. A click is a "here". A finger may have strayed, so its first tap only asks.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { columnOf, rowOf } from "#shared/core/state.ts";
import type { Signal } from "#shared/net/signals.ts";
import { takesSwipes } from "../../../input/scheme.ts";
import { isPing, type Sender } from "../../../input/signal-controls.ts";
import { type Contact, isSameSpot, isTap } from "../../../input/taps.ts";
import type { GameView } from "../../../views/game-view.ts";
import type { Point } from "../../../views/geometry.ts";
import type { SignalView } from "../../../views/signals/signal-view.ts";
import type { Room } from "../room.ts";
import { SignalMenu } from "./signal-menu.tsx";

const MENU_MS = 4000;
const RIGHT_BUTTON = 2;

type Pointer = PointerEvent & { currentTarget: HTMLElement };

/** A place on the stage in CSS pixels, and the cell that was there. */
interface Mark extends Contact {
  readonly cell: Point;
  readonly rank: number;
  readonly isLow: boolean;
}

interface PointingProps {
  room: Room;
  picture: GameView;
  view: SignalView;
  senders: readonly Sender[];
}

export function Pointing({ room: { kit, shown, own }, picture, view, senders }: PointingProps): JSX.Element {
  const [asked, setAsked] = useState<Mark>();
  const fingers = useRef(new Map<number, Mark | undefined>()).current;
  const seat = asked && own.at(asked.rank)?.seat;
  const close = (): void => setAsked(undefined);
  useLayoutEffect(() => asked && closeSoon(close), [asked]);
  useLayoutEffect(
    () => (asked && seat !== undefined ? view.addCursor(seat, () => asked.cell) : undefined),
    [asked, seat],
  );

  const markOf = (event: Pointer): Mark | undefined => {
    const { x, y, atMs } = contactOf(event);
    const at = picture.cellAt({ x: x * devicePixelRatio, y: y * devicePixelRatio });
    if (at === undefined) return undefined;
    const cell = { x: columnOf(shown, at), y: rowOf(shown, at) };
    const { clientWidth, clientHeight } = event.currentTarget;
    // Of two at one screen, each has its own digger and the half of the screen by its pad. The mouse is the first's.
    const owner = senders.findIndex((sender) => isSameCell(sender.ownCell(), cell));
    const side = event.pointerType !== "mouse" && x > clientWidth / 2 ? senders.length - 1 : 0;
    return { x, y, atMs, cell, rank: owner >= 0 ? owner : side, isLow: y > clientHeight / 2 };
  };
  const send = ({ rank, cell }: Mark, kind: Signal["kind"]): void => {
    if (isPing(kind)) senders.at(rank)?.ping(kind, cell);
    else senders.at(rank)?.emote(kind);
    close();
  };
  const onDown = (event: Pointer): void => {
    const mark = markOf(event);
    if (event.pointerType !== "mouse") fingers.set(event.pointerId, mark);
    else if (event.button === RIGHT_BUTTON) setAsked(mark);
    else if (event.button === 0 && mark && !asked) send(mark, "here");
    else close();
  };
  // A swipe that comes back to where it began is no tap, and whoever steers wants the menu out of the way.
  const onSwipe = (event: Pointer): void => {
    const mark = fingers.get(event.pointerId);
    if (!mark || isSameSpot(mark, contactOf(event))) return;
    fingers.delete(event.pointerId);
    close();
  };
  const onUp = (event: Pointer): void => {
    const mark = fingers.get(event.pointerId);
    fingers.delete(event.pointerId);
    const { clientWidth: width, clientHeight: height } = event.currentTarget;
    if (!mark || !isTap(mark, contactOf(event), { width, height })) return;
    if (!asked) setAsked(mark);
    else if (isSameSpot(asked, mark) || isSameCell(asked.cell, mark.cell)) send(asked, "here");
    else setAsked(mark);
  };

  return (
    <>
      <div
        class="pointing"
        onPointerDown={onDown}
        onPointerMove={takesSwipes(kit.controls) ? onSwipe : undefined}
        onPointerUp={onUp}
        onPointerCancel={({ pointerId }) => fingers.delete(pointerId)}
        // Else an iPhone answers two taps with a zoom.
        onTouchStart={(event) => event.preventDefault()}
      />
      {asked && seat !== undefined && (
        <SignalMenu seat={seat} spot={asked} isAbove={asked.isLow} onChoose={(kind) => send(asked, kind)} />
      )}
    </>
  );
}

/** The menu covers some of the cave, so it goes by itself, and at once when a thumb goes back to the controls. */
function closeSoon(close: () => void): () => void {
  const timer = setTimeout(close, MENU_MS);
  const onDown = ({ target }: Event): void => {
    if (target instanceof Element && !target.closest(".stage")) close();
  };
  window.addEventListener("pointerdown", onDown);
  return () => {
    clearTimeout(timer);
    window.removeEventListener("pointerdown", onDown);
  };
}

function contactOf({ currentTarget, clientX, clientY, timeStamp }: Pointer): Contact {
  const { left, top } = currentTarget.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top, atMs: timeStamp };
}

function isSameCell(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}
