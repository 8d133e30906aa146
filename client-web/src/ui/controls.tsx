import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";
import { navigate, url } from "../platform/address";
import { useRevertOnRefusal } from "./notices";
import "./controls.css";
import "./fields.css";
import "./toggle.css";

type Children = { children: ComponentChildren };

type ButtonProps = Children & {
  look?: "primary" | "danger" | "small" | "wide-only";
  /** Without it, the button submits its form. */
  onClick?: () => void;
  disabled?: boolean;
  pressed?: boolean;
  /** Each click counts, however quick. Otherwise a double click is one press. */
  repeats?: boolean;
};

export function Button({ look, pressed, repeats, onClick, ...rest }: ButtonProps) {
  const click = (event: MouseEvent) => (event.detail > 1 && !repeats ? event.preventDefault() : onClick?.());
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${look ?? ""}`}
      aria-pressed={pressed}
      onClick={click}
      {...rest}
    />
  );
}

const SPEAKER = "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5z";
const ICONS = {
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  sound: `${SPEAKER}M15.5 9a4 4 0 010 6M18 6.5a8 8 0 010 11`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  back: "M15 6l-6 6 6 6",
  forward: "M9 6l6 6-6 6",
  keys: "M3 6h18v12H3zM7 10h.01M12 10h.01M17 10h.01M8 14h8",
};

export const IconButton = (props: { icon: keyof typeof ICONS; label: string; onClick: () => void }) => (
  <button type="button" class="button icon" aria-label={props.label} title={props.label} onClick={props.onClick}>
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[props.icon]} />
    </svg>
  </button>
);

type LinkProps = Children & { to: string; class?: string };

/** A link to another of the app's pages. */
export function Link({ to, ...rest }: LinkProps) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(to);
  };
  return <a href={url(to)} onClick={follow} {...rest} />;
}

/** For a page that is opened from a room, so that the player keeps their place there. */
export const NewTabLink = ({ to, ...rest }: LinkProps) => <a href={url(to)} target="_blank" rel="noopener" {...rest} />;

/** It is not submitted again while `onSubmit` is at work. */
export function Form({ onSubmit, ...rest }: Children & { onSubmit: () => unknown; class?: string }) {
  const isBusy = useRef(false);
  const submit = async (event: Event) => {
    event.preventDefault();
    if (isBusy.current) return;
    isBusy.current = true;
    try {
      await onSubmit();
    } finally {
      isBusy.current = false;
    }
  };
  return <form class="stack" onSubmit={submit} {...rest} />;
}

type ToggleProps = { label: string; detail?: string; on: boolean; onChange: (on: boolean) => void; disabled?: boolean };

export function Toggle({ label, detail, on, onChange, disabled }: ToggleProps) {
  useRevertOnRefusal();
  return (
    <label class="toggle">
      <input type="checkbox" checked={on} disabled={disabled} onChange={() => onChange(!on)} />
      <span>
        {label} {detail && <small>{detail}</small>}
      </span>
    </label>
  );
}

type Option<T> = { value: T; label: string; spoken?: string };
export type Chosen<T> = {
  value: T;
  onChange: (value: T) => void;
  /** Where a change loses something: Tab reaches each option, and an arrow key changes nothing. */
  noArrows?: boolean;
};
type ChoiceProps<T> = Chosen<T> & { legend: string; options: Option<T>[]; group?: string };

/** One of a few, all in view. Choices with the same `group` are one set of radio buttons. */
export function Choice<T extends string | number>({
  legend,
  options,
  value,
  onChange,
  group,
  noArrows,
}: ChoiceProps<T>) {
  const id = useId();
  useRevertOnRefusal();
  return (
    <fieldset class="choice" style={{ flexGrow: options.length }}>
      <legend>{legend}</legend>
      <div>
        {options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              name={noArrows ? `${id} ${option.value}` : (group ?? id)}
              aria-label={option.spoken}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
