import { signal } from "@preact/signals";
import "./notices.css";

const NOTICE_MS = 6000;
const KEPT_ANNOUNCEMENTS = 4;

const notice = signal<{ words: string }>();
const announcements = signal<{ id: number; words: string }[]>([]);
let noticeTimer: number | undefined;
let announced = 0;

/** Shows a problem, or news that needs no answer, for a few seconds. */
export function notify(words: string) {
  notice.value = { words };
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (notice.value = undefined), NOTICE_MS);
}

/**
 * For a control that shows the server's value. The browser changes it at once, and Preact sets it right only on a
 * render, so it renders again whenever a request fails.
 */
export function useRevertOnRefusal() {
  notice.value;
}

/** Tells a screen reader. Each is a new node, so that repeated words are read again. */
export function announce(words: string) {
  announcements.value = [...announcements.peek(), { id: announced++, words }].slice(-KEPT_ANNOUNCEMENTS);
}

export const Notices = () => (
  <>
    <div role="alert">{notice.value && <p class="toast">{notice.value.words}</p>}</div>
    <div role="log" class="unseen">
      {announcements.value.map(({ id, words }) => (
        <p key={id}>{words}</p>
      ))}
    </div>
  </>
);
