import { signal } from "@preact/signals";
import type { ClientMessage, Code, ErrorCode, Join, Problem, ServerMessage } from "../generated/protocol";
import { url } from "../platform/address";
import { BlockDetector } from "./block-detector";

/** Tells this page load from any other that holds the same seat. */
const TAB = Math.floor(Math.random() * 2 ** 32);

const WELCOME_WITHIN_MS = 8000;
const PING_AFTER_SILENCE_MS = 8000;
const PONG_WITHIN_MS = 2000;
/** The server takes a silence for a stall, and takes it off the clock, so a player who is thinking must be heard. */
const HEARTBEAT_MS = 400;
const LONGEST_RETRY_MS = 4000;

const CLOSED_TO_RESTART = 1012;
const CLOSED_TRY_LATER = 1013;
const CLOSED_FOR_GOOD = [4000, 4001];
/** These leave the socket open for a corrected join, but only the person can correct it. */
const BAD_JOINS: ErrorCode[] = ["name_missing", "name_too_long", "watch_only", "bad_message"];

/** A close follows each of these, and that is when it is told. */
const LAST_WORDS: ErrorCode[] = [
  "restarting",
  "too_many_messages",
  "too_many_sockets",
  "server_full",
  "room_not_found",
  "unknown_token",
  "removed",
  "left",
  "new_group",
  "replaced",
  "too_large",
  "data_damaged",
  "data_newer",
];

type Listener = { receive(message: ServerMessage): void; refused(problem: Problem): void; isClockRunning(): boolean };

/** A joined socket that comes back by itself, until it is refused or closed. */
export class Connection {
  readonly online = signal(false);
  /** The server's reason for closing the socket, or for not yet welcoming a new one. */
  readonly problem = signal<Problem>();
  private readonly detector = new BlockDetector();
  readonly blocked = this.detector.blocked;
  private latestError?: Problem;
  private socket?: WebSocket;
  private failures = 0;
  /** Whatever comes next: a ping, giving up on the socket, or a retry. */
  private timer?: number;
  private heartbeat?: number;
  private readonly lifetime = new AbortController();

  constructor(
    private code: Code,
    private join: Join,
    private readonly listener: Listener,
  ) {
    const { signal } = this.lifetime;
    document.addEventListener("visibilitychange", () => document.hidden || this.probe(), { signal });
    addEventListener("online", () => this.probe(), { signal });
    addEventListener("offline", () => this.probe(), { signal });
    addEventListener("pagehide", () => this.hangUp(), { signal });
    addEventListener("pageshow", (event) => event.persisted && this.probe(), { signal });
    this.rejoin();
  }

  /** False while offline. */
  send(message: ClientMessage) {
    if (!this.online.peek()) return false;
    this.socket?.send(JSON.stringify(message));
    clearTimeout(this.heartbeat);
    this.heartbeat = setTimeout(() => this.beat(), HEARTBEAT_MS);
    return true;
  }

  rejoin() {
    this.hangUp();
    const socket = new WebSocket(url(`ws/${encodeURIComponent(this.code)}`).replace(/^http/, "ws"));
    socket.onopen = () => socket.send(JSON.stringify({ type: "join", ...this.join, tab: TAB }));
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = (event) => this.closed(event.code);
    this.socket = socket;
    this.detector.start();
    this.after(WELCOME_WITHIN_MS, () => this.closed());
  }

  close() {
    this.lifetime.abort();
    this.detector.stop();
    this.hangUp();
  }

  private receive(message: ServerMessage) {
    this.detector.stop();
    if ("room" in message) this.code = message.room.code;
    if (message.type === "welcome") {
      this.join = { ...returning(this.join), resume: true };
      this.failures = 0;
      this.problem.value = undefined;
      this.online.value = true;
    }
    if (message.type === "error") this.latestError = message;
    if (this.online.peek()) {
      this.after(PING_AFTER_SILENCE_MS, () => this.probe());
      if (message.type !== "error" || !LAST_WORDS.includes(message.code)) this.listener.receive(message);
      if (message.type === "welcome") this.beat();
    } else if (message.type === "error") {
      this.problem.value = message;
      if (BAD_JOINS.includes(message.code)) this.refuse(message);
    }
  }

  private beat() {
    if (this.listener.isClockRunning()) this.send({ type: "ping" });
  }

  /** A phone that slept holds a dead socket that never reports a close, so only an answer proves it alive. */
  private probe() {
    if (this.send({ type: "ping" })) this.after(PONG_WITHIN_MS, () => this.rejoin());
    else this.rejoin();
  }

  private closed(closeCode = 0) {
    if (this.latestError && CLOSED_FOR_GOOD.includes(closeCode)) return this.refuse(this.latestError);
    // After any other close, the latest error is about some earlier request.
    if (closeCode === CLOSED_TO_RESTART || closeCode === CLOSED_TRY_LATER) this.problem.value = this.latestError;
    this.hangUp();
    const pause = closeCode === CLOSED_TRY_LATER ? LONGEST_RETRY_MS : 0;
    // Jittered, so that a whole class does not return in the same instant.
    const backoff = Math.random() * Math.min(300 * 2 ** this.failures++, LONGEST_RETRY_MS);
    this.after(pause + backoff, () => this.rejoin());
  }

  private refuse(problem: Problem) {
    this.close();
    this.listener.refused(problem);
  }

  private hangUp() {
    clearTimeout(this.timer);
    clearTimeout(this.heartbeat);
    this.online.value = false;
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  private after(ms: number, action: () => void) {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, ms);
  }
}

export const AS_SPECTATOR: Join = { role: "spectator" };

/** The join to use once welcomed. It has no name, so that a seat that has gone is reported instead of made anew. */
export const returning = ({ token }: Join): Join => (token ? { token } : AS_SPECTATOR);
