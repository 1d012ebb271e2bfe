import { useEffect, useState } from "preact/hooks";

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

function stored(key: string): object {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "{}");
  } catch {
    return {};
  }
}

/** As `useFields`, but the values outlive a reload. `name` must not change while they are shown. */
export function useKeptFields<Fields extends object>(
  name: string,
  first: Fields,
): [Fields, Bind<Fields>] {
  const key = `warledger ${name}`;
  const [initial] = useState(() => ({ ...first, ...stored(key) }));
  const [fields, bind] = useFields(initial);
  useEffect(() => {
    try {
      localStorage.setItem(key, JSON.stringify(fields));
    } catch {
      // Storage is full or forbidden, so the values last only as long as the screen.
    }
  }, [key, fields]);
  return [fields, bind];
}
