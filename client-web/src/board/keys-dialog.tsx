import { useState } from "preact/hooks";
import { capitalised, PEG_NAMES } from "../text/words";
import { openDialog } from "../ui/dialogs";
import { announce, notify } from "../ui/notices";
import { DEFAULT_MOVE_KEYS, isPlainPress, keyName, moveKeys, ONE_KEY_MOVES, RESERVED_KEYS } from "./keys";

export const openKeys = () => openDialog("Keys", () => <KeyBindings />);

function KeyBindings() {
  const [choosing, setChoosing] = useState<number>();

  const choose = (index: number, event: KeyboardEvent) => {
    const key = keyName(event);
    if (choosing !== index || !isPlainPress(event) || !/^(\S|Arrow\w+)$/.test(key)) return;
    event.preventDefault();
    if (RESERVED_KEYS.includes(key)) return notify(`${key} already has a job. Choose another key.`);
    // A key that was in use trades places, so that every move keeps one.
    const replaced = moveKeys.value[index] ?? key;
    moveKeys.value = moveKeys.value.map((old, other) => (other === index ? key : old === key ? replaced : old));
    announce(`Set to ${key}.`);
    setChoosing(undefined);
  };

  return (
    <>
      <p>
        <kbd>1</kbd> <kbd>2</kbd> <kbd>3</kbd> tap the pegs, and <kbd>Esc</kbd> puts a disk back. For speed, each key
        below makes a whole move. Choose one to change it.
      </p>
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
            {capitalised(PEG_NAMES[from])} to {PEG_NAMES[to]}{" "}
            <kbd>{choosing === index ? "Press a key" : moveKeys.value[index]?.replace("Arrow", "")}</kbd>
          </button>
        ))}
      </div>
      <button type="button" class="link" onClick={() => (moveKeys.value = DEFAULT_MOVE_KEYS)}>
        Restore the usual keys
      </button>
    </>
  );
}
