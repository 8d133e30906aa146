import { signal } from "@preact/signals";
import type { ComponentChildren, TargetedPointerEvent } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useHoldRelease } from "../platform/release";
import { t } from "../text/catalogue";
import { Button, IconButton } from "./controls";
import { Notices } from "./notices";
import "./dialogs.css";

type Content = (close: () => void) => ComponentChildren;
/** Asked again whenever a signal that it reads changes. Once it gives nothing, the dialog has no subject, and closes. */
type Following<T> = () => T | false | undefined;
type Opened = { key: number; title: Following<string>; content: Content };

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

export function openDialog(title: string | Following<string>, content: Content) {
  const opened = { key: Math.random(), title: typeof title === "string" ? () => title : title, content };
  stack.value = [...stack.peek(), opened];
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** `verb` names the button that does it. */
type Question = { title: string; consequence: string; verb: string };

/** Asks before something that cannot be undone. */
export function askFirst(question: Following<Question>, action: () => void) {
  const asked = () => question() || undefined;
  openDialog(
    () => asked()?.title,
    (close) => (
      <>
        <p>{asked()?.consequence}</p>
        <div class="row end">
          <Button onClick={close}>{t.common.cancel}</Button>
          <Button
            look="danger"
            onClick={() => {
              close();
              action();
            }}
          >
            {asked()?.verb}
          </Button>
        </div>
      </>
    ),
  );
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
  const title = opened.title();
  useLayoutEffect(() => {
    if (!title) close();
  }, [title]);
  return (
    <dialog
      ref={element}
      aria-labelledby={titleId}
      onClose={() => (stack.value = stack.value.filter((other) => other !== opened))}
      onPointerDown={(event) => isOnBackdrop(event) && close()}
    >
      <div class="dialog-title">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label={t.common.close} onClick={close} />
      </div>
      <div class="dialog-body stack">{title && opened.content(close)}</div>
      {isTop && <Notices />}
    </dialog>
  );
}
