// Labelled controls. They are the browser's own, so the keyboard and screen readers work.

import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { addressOf, type Route } from "../route";

interface ButtonProps {
  onClick?: () => void;
  /** One without `onClick` submits its form. */
  look?: "primary" | "link" | "danger";
  disabled?: boolean;
  isPressed?: boolean;
  /** The whole name, where the words shown need their surroundings. */
  label?: string;
  children: ComponentChildren;
}

export function Button({
  onClick,
  look,
  disabled,
  isPressed,
  label,
  children,
}: ButtonProps): VNode {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${look ?? ""}`}
      disabled={disabled}
      aria-label={label}
      title={label}
      aria-pressed={isPressed}
      onClick={() => onClick?.()}
    >
      {children}
    </button>
  );
}

interface LinkProps {
  to: Route;
  look?: ButtonProps["look"];
  children: ComponentChildren;
}

export function Link({ to, look, children }: LinkProps): VNode {
  return (
    <a class={`button ${look ?? ""}`} href={addressOf(to)}>
      {children}
    </a>
  );
}

interface FormProps {
  onSubmit: () => void;
  children: ComponentChildren;
}

export function Form({ onSubmit, children }: FormProps): VNode {
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}

interface Labelled {
  label: string;
  help?: string;
}

function Field(props: Labelled & { id: string; children: ComponentChildren }): VNode {
  return (
    <div class="field">
      <label for={props.id}>{props.label}</label>
      {props.children}
      {props.help && (
        <p class="help" id={`${props.id}-help`}>
          {props.help}
        </p>
      )}
    </div>
  );
}

interface TextProps extends Labelled {
  value: string;
  /** After every key. */
  onInput?: (value: string) => void;
  /** On Enter, or on leaving the box, if it was changed. */
  onChange?: (value: string) => void;
  placeholder?: string;
  isNumber?: boolean;
  isRequired?: boolean;
  lines?: number;
}

export function TextField(props: TextProps): VNode {
  const id = useId();
  const [typed, setTyped] = useState<string | null>(null);
  useLayoutEffect(() => setTyped(null), [props.value]);
  const shared = {
    id,
    value: props.onInput ? props.value : (typed ?? props.value),
    placeholder: props.placeholder,
    required: props.isRequired,
    dir: "auto" as const,
    "aria-describedby": props.help && `${id}-help`,
    onInput: (event: { currentTarget: { value: string } }) =>
      (props.onInput ?? setTyped)(event.currentTarget.value),
    onChange: (event: { currentTarget: { value: string } }) =>
      props.onChange?.(event.currentTarget.value),
  };
  return (
    <Field id={id} label={props.label} help={props.help}>
      {props.lines ? (
        <textarea {...shared} rows={props.lines} />
      ) : (
        <input
          {...shared}
          type="text"
          autocomplete="off"
          inputMode={props.isNumber ? "numeric" : "text"}
        />
      )}
    </Field>
  );
}

/** A value, and its words. */
export type Option<Value extends string> = readonly [value: Value, words: string];

interface ChoiceProps<Value extends string> extends Labelled {
  value: Value;
  options: readonly Option<Value>[];
  onChange: (value: Value) => void;
}

export function Select<Value extends string>(props: ChoiceProps<Value>): VNode {
  const id = useId();
  return (
    <Field id={id} label={props.label} help={props.help}>
      <select
        id={id}
        value={props.value}
        aria-describedby={props.help && `${id}-help`}
        onChange={(event) => props.onChange(event.currentTarget.value as Value)}
      >
        {props.options.map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** A few choices side by side. */
export function Segments<Value extends string>(props: ChoiceProps<Value>): VNode {
  const id = useId();
  return (
    <fieldset class="field">
      <legend>{props.label}</legend>
      <div class="segments">
        {props.options.map(([value, words]) => (
          <label key={value} class="button">
            <input
              type="radio"
              name={id}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {words}
          </label>
        ))}
      </div>
      {props.help && <p class="help">{props.help}</p>}
    </fieldset>
  );
}

interface TickProps extends Labelled {
  value: boolean;
  onChange: (value: boolean) => void;
}

export function Tick({ label, help, value, onChange }: TickProps): VNode {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        {label}
        {help && <span class="help">{help}</span>}
      </span>
    </label>
  );
}

interface FileButtonProps {
  label: string;
  onFiles: (files: File[]) => void;
  accept?: string;
  multiple?: boolean;
  isFolder?: boolean;
}

export function FileButton({ label, onFiles, accept, multiple, isFolder }: FileButtonProps): VNode {
  return (
    <label class="button">
      <input
        type="file"
        accept={accept}
        multiple={multiple}
        {...(isFolder && { webkitdirectory: true })}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          // So that the same file can be chosen twice.
          currentTarget.value = "";
          if (files.length > 0) {
            onFiles(files);
          }
        }}
      />
      {label}
    </label>
  );
}
