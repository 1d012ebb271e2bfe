// Who is playing. Each box is read back, so that two names are never taken for one.

import type { VNode } from "preact";
import type { Offer } from "../../../generated/engine";
import { Select, TextField } from "../../ui/controls";
import type { Bind } from "../../ui/fields";
import { counted } from "../../words";
import { type Answers, type Roll, USUAL_SIDES } from "./answers";

interface NamesProps {
  label: string;
  help?: string;
  value: string;
  onInput: (typed: string) => void;
  read?: string[];
}

function Names({ read = [], ...field }: NamesProps): VNode {
  return (
    <div>
      <TextField lines={2} placeholder="Names, with commas between them" {...field} />
      <p class="read-back" role="status">
        {read.length > 0 && `${counted(read.length, "player")}: `}
        {read.map((name) => (
          <span key={name}>
            <b dir="auto">{name}</b>{" "}
          </span>
        ))}
      </p>
    </div>
  );
}

/** The players of a side that goes are still playing. */
export function setSides(
  { players, sidePlayers }: Answers,
  bind: Bind<Answers>,
  count: number,
): void {
  const loose = [players, ...sidePlayers.slice(count)].filter((typed) => typed.trim());
  bind("players").onChange(loose.join("\n"));
  bind("sidePlayers").onChange(sidePlayers.map((typed, index) => (index < count ? typed : "")));
  bind("sideCount").onChange(count);
}

interface Props {
  offer: Offer;
  answers: Answers;
  bind: Bind<Answers>;
  roll?: Roll;
}

export function WhoPlays({ offer, answers, bind, roll }: Props): VNode {
  const { sideCount } = answers;
  const ofSide = (key: "sideNames" | "sidePlayers", index: number) => ({
    value: answers[key][index] ?? "",
    onInput: (typed: string) => bind(key).onChange(answers[key].with(index, typed)),
  });
  return (
    <>
      {offer.has_sides && (
        <Select
          label="Sides"
          value={String(sideCount)}
          options={[
            ["0", "None: everyone for themselves"],
            ...USUAL_SIDES.slice(1).map(
              (_, index) => [`${index + 2}`, `${index + 2} sides`] as const,
            ),
          ]}
          onChange={(count) => setSides(answers, bind, Number(count))}
        />
      )}
      {USUAL_SIDES.slice(0, sideCount).map((usual, index) => (
        <div key={usual} class="card stack">
          <TextField
            label={`Name of side ${index + 1}`}
            placeholder={usual}
            {...ofSide("sideNames", index)}
          />
          <Names
            label={`Players of side ${index + 1}`}
            read={roll?.sides[index]}
            {...ofSide("sidePlayers", index)}
          />
        </div>
      ))}
      <Names
        label={sideCount > 0 ? "Anyone else" : "Players"}
        help={
          sideCount > 0
            ? "Each goes to the smallest side. Others can join later."
            : `From 2 to ${offer.most_without_sides}. Others can join later.`
        }
        read={roll?.loose}
        value={answers.players}
        onInput={bind("players").onInput}
      />
    </>
  );
}
