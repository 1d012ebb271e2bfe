// The values of a form, and what to spread over the control of each.

import { useState } from "preact/hooks";
import { readForm, writeForm } from "../keep/forms";
import { inHand } from "../keep/session";

interface Bound<Value> {
  value: Value;
  onChange: (value: Value) => void;
  onInput: (value: Value) => void;
}

export type Bind<Fields> = <Key extends keyof Fields>(key: Key) => Bound<Fields[Key]>;

type Kept<Fields> = [fields: Fields, bind: Bind<Fields>, forget: () => void];

function binder<Fields>(fields: Fields, put: (field: Partial<Fields>) => void): Bind<Fields> {
  return (key) => {
    const set = (value: Fields[typeof key]): void =>
      put(Object.fromEntries([[key, value]]) as object);
    return { value: fields[key], onChange: set, onInput: set };
  };
}

function merged<Fields extends object>(now: Fields, field: Partial<Fields>): Fields {
  const isSame = Object.entries(field).every(([key, value]) => now[key as keyof Fields] === value);
  return isSame ? now : { ...now, ...field };
}

export function useFields<Fields extends object>(first: Fields): [Fields, Bind<Fields>] {
  const [fields, setFields] = useState(first);
  return [fields, binder(fields, (field) => setFields((now) => merged(now, field)))];
}

/** As `useFields`, but the values outlive a reload. `name` must not change while they are shown. */
export function useKeptFields<Fields extends object>(name: string, first: Fields): Kept<Fields> {
  const kept = (fields: Fields): Fields => {
    writeForm(name, fields);
    return fields;
  };
  const [fields, setFields] = useState(() => kept({ ...first, ...readForm(name) }));
  const forget = (): void => {
    writeForm(name, {});
    setFields(first);
  };
  return [fields, binder(fields, (field) => setFields((now) => kept(merged(now, field)))), forget];
}

/**
 * A form over what the campaign in hand holds. Only the boxes that were changed are kept, so the
 * others follow the campaign. `name` must not change while they are shown.
 */
export function useDraft<Fields extends object>(name: string, held: Fields): Kept<Fields> {
  const [typed, bind, forget] = useKeptFields<Partial<Fields>>(`${inHand().id} ${name}`, {});
  const fields = { ...held, ...typed };
  const put = (field: Partial<Fields>): void => {
    for (const key of Object.keys(field) as (keyof Fields)[]) {
      bind(key).onChange(field[key]);
    }
  };
  return [fields, binder(fields, put), forget];
}
