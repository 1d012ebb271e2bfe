// The choices for blips, in a campaign or out of one.

import type { VNode } from "preact";
import type { BlipShape, PrintOptions } from "../../../generated/engine";
import { refusal } from "../../refusal";
import { Select, TextField } from "../../ui/controls";
import type { Bind } from "../../ui/fields";
import { wholeNumber } from "../../words";

export const USUAL_COUNTERS = {
  secrecy: "open" as "open" | "shuffle" | "fold",
  shape: "" as BlipShape | "",
  small: "",
  large: "",
  smallCount: "",
  largeCount: "",
};

type Fields = typeof USUAL_COUNTERS;

export function counterOptions(fields: Fields): PrintOptions {
  const small = wholeNumber("the number of small blips", fields.smallCount);
  const large = wholeNumber("the number of large blips", fields.largeCount);
  if ((small === undefined) !== (large === undefined)) {
    throw refusal("give the number of both small and large blips, or of neither");
  }
  return {
    shuffle: fields.secrecy === "shuffle",
    fold: fields.secrecy === "fold",
    shape: fields.shape || undefined,
    small: fields.small || undefined,
    large: fields.large || undefined,
    count: small === undefined || large === undefined ? undefined : [small, large],
  };
}

export function Counters({ bind }: { bind: Bind<Fields> }): VNode {
  // Half a length is a mistake, so these count only once they have been left.
  const box = (
    key: "small" | "large" | "smallCount" | "largeCount",
    label: string,
    placeholder: string,
  ): VNode => (
    <TextField label={label} placeholder={placeholder} {...bind(key)} onInput={undefined} />
  );
  return (
    <>
      <Select
        label="Which unit is which blip"
        options={[
          ["open", "Players write it down"],
          ["shuffle", "Dealt at random, on secret lists"],
          ["fold", "Printed under fold-over counters"],
        ]}
        {...bind("secrecy")}
      />
      <details>
        <summary>Shape, size and number</summary>
        <div class="stack">
          <Select
            label="Shape"
            options={[
              ["", "The usual"],
              ["round", "Round"],
              ["square", "Square"],
            ]}
            {...bind("shape")}
          />
          <div class="pair">
            {box("small", "Small blip's width", "As in 32mm")}
            {box("large", "Large blip's width", "As in 2in")}
          </div>
          <div class="pair">
            {box("smallCount", "Small blips a side", "As needed")}
            {box("largeCount", "Large blips a side", "As needed")}
          </div>
        </div>
      </details>
    </>
  );
}
