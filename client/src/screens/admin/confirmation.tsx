import type { ComponentChildren, JSX } from "preact";
import { Dialog } from "../parts/dialog.tsx";
import type { Doubt } from "./powers.ts";
import { adminText } from "./words.ts";

interface ConfirmationProps {
  doubt: Doubt;
  /** There is more to know before the admin can say yes. */
  isWaiting?: boolean;
  onYes: () => void;
  onClose: () => void;
  children?: ComponentChildren;
}

export function Confirmation({ doubt, isWaiting, onYes, onClose, children }: ConfirmationProps): JSX.Element {
  const agree = (): void => {
    onClose();
    onYes();
  };
  return (
    <Dialog title={doubt.title} onClose={onClose}>
      <p>{doubt.effect}</p>
      {children}
      <div class="actions">
        <button type="button" onClick={onClose}>
          {adminText().cancel}
        </button>
        <button type="button" class="admin-danger" disabled={isWaiting} onClick={agree}>
          {doubt.yes}
        </button>
      </div>
    </Dialog>
  );
}
