import { useState } from "preact/hooks";

interface Bound<Value> {
  value: Value;
  onChange: (value: Value) => void;
  onInput: (value: Value) => void;
}

export type Bind<Fields> = <Key extends keyof Fields>(key: Key) => Bound<Fields[Key]>;

/** The values of a form, and what to spread over the control of each. */
export function useFields<Fields extends object>(first: Fields): [Fields, Bind<Fields>] {
  const [fields, setFields] = useState(first);
  const bind: Bind<Fields> = (key) => {
    const set = (value: Fields[typeof key]): void =>
      setFields((now) => (now[key] === value ? now : { ...now, [key]: value }));
    return { value: fields[key], onChange: set, onInput: set };
  };
  return [fields, bind];
}
