import type { JSX } from "preact";
import { endlessOrderOf, MIDDLE_DIFFICULTY } from "#shared/games/cave/generator/ids.ts";
import { useHotkey } from "../../../input/hotkey.ts";
import { HotkeyHint } from "../../../screens/parts/hotkey-hint.tsx";
import type { Room } from "../../../screens/room/room.ts";
import { endlessWish, useCaveOrder } from "./cave-order.ts";
import { OrderStatus } from "./order-status.tsx";

interface AnotherCaveProps {
  room: Room;
  /** It is the card's main button. */
  isMain: boolean;
}

/** The leader's way on from an endless cave. */
export function AnotherCave({ room, isMain }: AnotherCaveProps): JSX.Element {
  const order = useCaveOrder((level) => {
    room.command({ type: "pick", level });
    // Practice takes a pick up a moment later, and a start before then would be of the old cave.
    setTimeout(() => room.command({ type: "start" }));
  });
  const difficulty = endlessOrderOf(room.lobby.level)?.difficulty ?? MIDDLE_DIFFICULTY;
  const place = (): void => order.place(endlessWish(room, difficulty));
  useHotkey(isMain ? "Space" : undefined, place);
  return (
    <>
      <button type="button" class={isMain ? "primary" : undefined} onClick={place}>
        {room.words.next}
        {isMain && <HotkeyHint code="Space" />}
      </button>
      <OrderStatus order={order} />
    </>
  );
}
