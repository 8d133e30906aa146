import type { ErrorCode } from "../generated/protocol";
import type { Trouble } from "../platform/api";
import { t } from "./catalogue";

/** The server says what was wrong with these after a colon, and in English alone. */
const WITH_A_CAUSE: ErrorCode[] = ["bad_message", "bad_request", "bad_run", "bad_settings"];

/** Why the server refused, or could not be asked. */
export function explain({ code, message }: Trouble) {
  if (!code) return t.connection.unreachable;
  const known: Partial<Record<ErrorCode, string>> = t.refusals;
  const sentence = known[code];
  if (!sentence) return message ?? t.entrance.failed;
  const cause = WITH_A_CAUSE.includes(code) && message?.match(/: (.+)\.$/)?.[1];
  return cause ? t.connection.withCause(sentence, cause) : sentence;
}

/** Such a trouble is shown at the name's field. */
export const isAboutName = (trouble?: Trouble) => trouble?.code?.startsWith("name_") ?? false;
