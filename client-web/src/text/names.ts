import type { NameCode } from "../generated/protocol";
import { t } from "./catalogue";
import { verbatim } from "./verbatim";

type Named = { name: string; name_code?: NameCode };

/** For a field, a label or the clipboard. A code from a newer server falls back on that server's English. */
export function plainName({ name, name_code: code }: Named) {
  const own = code && madeUpName(code);
  if (!own) return name;
  return code.number ? t.names.numbered(own, code.number) : own;
}

/** For the screen. */
export const nameOf = (named: Named) => verbatim(plainName(named));

function madeUpName(code: NameCode): string | undefined {
  const { names } = t;
  if (code.kind === "computer") return names.computer[code.level];
  if (code.kind === "nickname") return names.nickname(code.mood, code.animal);
  return names[code.kind];
}
