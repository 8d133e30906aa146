import { useState } from "preact/hooks";
import { t } from "../text/catalogue";
import { openDialog } from "../ui/dialogs";
import { announce, notify } from "../ui/notices";
import { EscapeKey, KeyCap, PegKeys } from "./key-caps";
import { DEFAULT_MOVE_KEYS, isPlainPress, keyName, moveKeys, ONE_KEY_MOVES, RESERVED_KEYS } from "./keys";

export const openKeys = () => openDialog(t.keys.title, () => <KeyBindings />);

const ARROWS: Partial<Record<string, string>> = t.keys.arrows;
const labelOf = (key = "") => ARROWS[key] ?? key;

function KeyBindings() {
  const [choosing, setChoosing] = useState<number>();

  const choose = (index: number, event: KeyboardEvent) => {
    const key = keyName(event);
    if (choosing !== index || !isPlainPress(event) || !/^(\S|Arrow\w+)$/.test(key)) return;
    event.preventDefault();
    if (RESERVED_KEYS.includes(key)) return notify(t.keys.taken(key));
    // A key that was in use trades places, so that every move keeps one.
    const replaced = moveKeys.value[index] ?? key;
    moveKeys.value = moveKeys.value.map((old, other) => (other === index ? key : old === key ? replaced : old));
    announce(t.keys.set(labelOf(key)));
    setChoosing(undefined);
  };

  return (
    <>
      <p>{t.keys.intro(<PegKeys />, <EscapeKey />)}</p>
      <div class="pairs">
        {ONE_KEY_MOVES.map(({ from, to }, index) => (
          <button
            key={index}
            type="button"
            class="button spread"
            aria-pressed={choosing === index}
            onClick={(event) => {
              // Safari does not focus a button that is clicked.
              event.currentTarget.focus();
              setChoosing(index);
            }}
            onBlur={() => setChoosing(undefined)}
            onKeyDown={(event) => choose(index, event)}
          >
            {t.keys.move(from, to)}{" "}
            {choosing === index ? <kbd>{t.keys.press}</kbd> : <KeyCap name={labelOf(moveKeys.value[index])} />}
          </button>
        ))}
      </div>
      <button type="button" class="link" onClick={() => (moveKeys.value = DEFAULT_MOVE_KEYS)}>
        {t.keys.restore}
      </button>
    </>
  );
}
