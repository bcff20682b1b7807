// A dialog: at the foot of a phone, and in the middle of a desktop.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { _ } from "../language";
import { Icon } from "./Icon";

interface Props {
  title: string;
  /** Whether the sheet opens by itself. A tap that was meant for the table then leaves it open. */
  isUnasked?: boolean;
  /** What to show beside the title. */
  aside?: ComponentChildren;
  onClose: () => void;
  children: ComponentChildren;
}

export function Sheet({ title, isUnasked, aside, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing the dialog gives the focus back to whatever opened it.
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does the same as a click outside.
    <dialog
      ref={dialog}
      class="sheet"
      aria-label={title}
      onCancel={onClose}
      onClick={(event) => event.target === dialog.current && !isUnasked && onClose()}
    >
      <div class="sheet-body">
        <div class="sheet-head">
          <h2>{title}</h2>
          {aside}
          <button type="button" class="plain" aria-label={_("Close")} onClick={onClose}>
            <Icon name="clear" />
          </button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
