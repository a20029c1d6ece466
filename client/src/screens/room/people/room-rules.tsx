import type { JSX } from "preact";
import { ACCESS_KINDS } from "#shared/net/protocol.ts";
import { text } from "../../../text.ts";
import type { Room } from "../room.ts";

/** The leader sets these, and the others can read them. Practice has nobody to let in. */
export function RoomRules({ room }: { room: Room }): JSX.Element | null {
  const { access, isLocked, friendlyStun, offersFriendlyStun, hasNewRules } = room.lobby;
  const words = text.roomRules;
  if (!room.source.links && !offersFriendlyStun) return null;
  return (
    <section class="panel room-rules">
      <h2 class="label">{words.title}</h2>
      {room.source.links && (
        <>
          <label class="setting">
            {words.access}
            <select
              value={access}
              disabled={!room.weLead}
              onChange={(event) =>
                room.command({ type: "access", access: ACCESS_KINDS[event.currentTarget.selectedIndex] })
              }
            >
              {ACCESS_KINDS.map((kind) => (
                <option key={kind} value={kind}>
                  {words.accessKinds[kind].name}
                </option>
              ))}
            </select>
          </label>
          <p class="quiet">{words.accessKinds[access].about}</p>
          <Switch
            room={room}
            words={words.lock}
            isOn={isLocked}
            onFlip={() => room.command({ type: "lock", isLocked: !isLocked })}
          />
        </>
      )}
      {offersFriendlyStun && (
        <Switch
          room={room}
          words={words.friendlyStun}
          isOn={friendlyStun}
          isFixed={room.isTakenOver}
          onFlip={() => room.command({ type: "houseRules", friendlyStun: !friendlyStun })}
        />
      )}
      <p class="news" role="status">
        {hasNewRules && words.fromNextRound}
      </p>
    </section>
  );
}

interface SwitchProps {
  room: Room;
  words: { readonly name: string; readonly about: string };
  isOn: boolean;
  isFixed?: boolean;
  onFlip: () => void;
}

function Switch({ room, words, isOn, isFixed, onFlip }: SwitchProps): JSX.Element {
  return (
    <label class="setting">
      <span>
        {words.name}
        <small>{words.about}</small>
      </span>
      <input type="checkbox" checked={isOn} disabled={!room.weLead || isFixed} onChange={onFlip} />
    </label>
  );
}
