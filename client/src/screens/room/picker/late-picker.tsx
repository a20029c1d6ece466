import type { JSX } from "preact";
import { haveExtrasFailed, useExtras } from "../../../load-extras.ts";
import { text } from "../../../text.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { LoadFailure } from "../../parts/load-failure.tsx";
import type { Room } from "../room.ts";

interface LatePickerProps {
  room: Room;
  isOpen: boolean;
  onClose: () => void;
}

/** Fetches the extras as soon as a room is on the screen, so that the picker and practice outlast the server. */
export function LatePicker({ room, isOpen, onClose }: LatePickerProps): JSX.Element | null {
  const extras = useExtras();
  if (!isOpen) return null;
  if (extras) return <extras.LevelPicker room={room} onClose={onClose} />;
  return (
    <Dialog title={room.words.pick} onClose={onClose}>
      {haveExtrasFailed ? <LoadFailure /> : <p role="status">{text.loading.busy}</p>}
    </Dialog>
  );
}
