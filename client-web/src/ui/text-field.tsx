import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useHoldRelease } from "../platform/release";

type Props = {
  label: string;
  value: string;
  onInput: (value: string) => void;
  problem?: string;
  /** Takes the focus when it appears. */
  focused?: boolean;
  kind?: "name" | "code" | "hidden-code";
};

export function TextField({ label, value, onInput, problem, focused, kind = "name" }: Props) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  // What has been typed would be lost.
  useHoldRelease(value !== useRef(value).current);
  useLayoutEffect(() => {
    if (focused || problem) input.current?.focus();
  }, [focused, problem]);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        ref={input}
        id={id}
        class={kind}
        dir="auto"
        value={value}
        autofocus={focused}
        autocomplete="off"
        autocapitalize={kind === "name" ? "words" : "characters"}
        spellcheck={false}
        enterkeyhint="go"
        aria-invalid={problem !== undefined}
        aria-describedby={problem && `${id}-problem`}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      {problem && (
        <p id={`${id}-problem`} class="problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
