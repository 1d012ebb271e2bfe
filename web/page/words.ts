import { refusal } from "./refusal";

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The engine's messages are lower-case clauses. */
export function sentence(text: string): string {
  return capitalised(text) + (/[.?!:]$/.test(text) ? "" : ".");
}

export function counted(count: number, thing: string): string {
  return `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;
}

/** A name that every system takes for a file. */
export function fileStem(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["campaign"];
  return [...words.join("-")].slice(0, 50).join("").replace(/-$/, "");
}

/** An empty box is no number. */
export function wholeNumber(what: string, typed: string): number | undefined {
  if (!/^\s*\d{0,9}\s*$/.test(typed)) {
    throw refusal(`${what} must be a whole number, and "${typed}" is not one`);
  }
  return typed.trim() === "" ? undefined : Number(typed);
}
