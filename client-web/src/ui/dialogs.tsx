import { signal } from "@preact/signals";
import type { ComponentChildren, TargetedPointerEvent } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useHoldRelease } from "../platform/release";
import { Button, IconButton } from "./controls";
import { Notices } from "./notices";
import "./dialogs.css";

type Content = (close: () => void) => ComponentChildren;
type Opened = { key: number; title: string; content: Content };

/** Safari has had dialogs only since 15.4. */
const polyfill = "showModal" in document.createElement("dialog") ? undefined : import("dialog-polyfill");

function showModal(dialog: HTMLDialogElement) {
  if (!polyfill) return dialog.showModal();
  void polyfill.then(({ default: { registerDialog } }) => {
    registerDialog(dialog);
    if (dialog.isConnected) dialog.showModal();
  });
}

const stack = signal<Opened[]>([]);

export function openDialog(title: string, content: Content) {
  stack.value = [...stack.peek(), { key: Math.random(), title, content }];
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** Asks before something that cannot be undone. `verb` names the button that does it. */
export function askFirst(question: string, consequence: string, verb: string, action: () => void) {
  openDialog(question, (close) => (
    <>
      <p>{consequence}</p>
      <div class="row end">
        <Button onClick={close}>Cancel</Button>
        <Button
          look="danger"
          onClick={() => {
            close();
            action();
          }}
        >
          {verb}
        </Button>
      </div>
    </>
  ));
}

/** A modal dialog makes all else inert, so the notices go inside the topmost one. */
export function Dialogs() {
  const top = stack.value[stack.value.length - 1];
  return (
    <>
      {stack.value.map((opened) => (
        <Dialog key={opened.key} opened={opened} isTop={opened === top} />
      ))}
      {!top && <Notices />}
    </>
  );
}

/** The dialog is the target of a press on its backdrop, and also of one on its own scroll bar. */
function isOnBackdrop({ target, currentTarget, clientX, clientY }: TargetedPointerEvent<HTMLElement>) {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return target === currentTarget && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}

function Dialog({ opened, isTop }: { opened: Opened; isTop: boolean }) {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const close = () => element.current?.close();
  useLayoutEffect(() => {
    if (element.current) showModal(element.current);
  }, []);
  useHoldRelease(true);
  return (
    <dialog
      ref={element}
      aria-labelledby={titleId}
      onClose={() => (stack.value = stack.value.filter((other) => other !== opened))}
      onPointerDown={(event) => isOnBackdrop(event) && close()}
    >
      <div class="dialog-title">
        <h2 id={titleId}>{opened.title}</h2>
        <IconButton icon="close" label="Close" onClick={close} />
      </div>
      <div class="dialog-body stack">{opened.content(close)}</div>
      {isTop && <Notices />}
    </dialog>
  );
}
