import { effect } from "@preact/signals";
import type { Code, Join, Problem, ServerMessage, Token } from "../generated/protocol";
import { autosave } from "../platform/autosave";
import { Connection } from "./connection";
import { keepRun, runOf } from "./seats";
import { Session } from "./session";

type Screen = { welcomed(session: Session, build: string): void; refused(problem: Problem): void };

/** Visits whose screen has gone, and which stay only to deliver their moves. */
const lingering = new Map<Token | undefined, Visit>();

/** A stay in a room: its connection, the session once it is welcomed, and the saving of the player's run. */
export class Visit {
  readonly connection: Connection;
  private session?: Session;
  private readonly token?: Token;
  private readonly cleanUps: (() => void)[] = [];

  constructor(
    code: Code,
    join: Join,
    private screen?: Screen,
  ) {
    this.token = join.token;
    lingering.get(this.token)?.close();
    this.connection = new Connection(code, join, {
      receive: (message) => this.receive(message),
      refused: (problem) => {
        this.close();
        this.screen?.refused(problem);
      },
      isClockRunning: () => this.session?.isClockRunning ?? false,
    });
  }

  /** Ends the visit, once the server holds every move. */
  leave() {
    const { session } = this;
    this.screen = undefined;
    if (!session?.hasUnsentMoves.peek()) return this.close();
    lingering.set(this.token, this);
    // Not from within the effect, which runs while the connection is handling a message.
    this.cleanUps.push(effect(() => void (session.hasUnsentMoves.value || queueMicrotask(() => this.close()))));
  }

  private receive(message: ServerMessage) {
    this.session?.receive(message);
    if (message.type !== "welcome") return;
    if (!this.session) {
      const { token } = this;
      const session = new Session(this.connection, message, token ? runOf(token) : undefined);
      const watch = () => [session.isClockRunning, session.race.run?.steps.value];
      if (token) this.cleanUps.push(autosave(watch, () => keepRun(token, session.savedRun())));
      this.session = session;
    }
    this.screen?.welcomed(this.session, message.build);
  }

  private close() {
    this.connection.close();
    for (const cleanUp of this.cleanUps.splice(0)) cleanUp();
    this.session = undefined;
    if (lingering.get(this.token) === this) lingering.delete(this.token);
  }
}
