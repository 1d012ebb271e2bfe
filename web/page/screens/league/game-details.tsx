// What few games need: teams, a size, a date, a forfeit.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { LeagueOverview } from "../../../generated/engine";
import { Button, Select, TextField, Tick } from "../../ui/controls";
import type { Bind } from "../../ui/fields";
import { type GameFields, hasDetails } from "./game-fields";

interface AlliesProps {
  lead: string;
  free: string[];
  value: string[];
  onChange: (names: string[]) => void;
}

function Allies({ lead, free, value, onChange }: AlliesProps): VNode {
  return (
    <div class="stack">
      <Select
        label={`Allies of ${lead}`}
        value=""
        options={[["", "Add one"], ...free.map((name) => [name, name] as const)]}
        onChange={(name) => name && onChange([...value, name])}
      />
      {value.map((name) => (
        <Button
          key={name}
          label={`Remove ${name}`}
          onClick={() => onChange(value.filter((other) => other !== name))}
        >
          {name} ×
        </Button>
      ))}
    </div>
  );
}

interface Props {
  league: LeagueOverview;
  fields: GameFields;
  bind: Bind<GameFields>;
}

export function GameDetails({ league, fields, bind }: Props): VNode {
  const [startsOpen] = useState(() => hasDetails(fields));
  const { player, opponent } = fields;
  const taken = [player, opponent, ...fields.allies, ...fields.theirAllies];
  const free = league.players
    .map(({ name }) => name)
    .filter((name) => !taken.includes(name))
    .toSorted();
  return (
    <details open={startsOpen}>
      <summary>More: friendly, forfeit, teams, size, date</summary>
      <div class="stack">
        <Tick
          label="A friendly"
          help="For the story alone. Anyone may meet, and it earns nothing."
          {...bind("friendly")}
        />
        <Tick label="A forfeit" help="The losers earn nothing." {...bind("forfeit")} />
        {opponent && (
          <div class="pair">
            <Allies lead={player} free={free} {...bind("allies")} />
            <Allies lead={opponent} free={free} {...bind("theirAllies")} />
          </div>
        )}
        {opponent && league.contest === "tally" && (
          <Select
            label={`Where the points of ${opponent} go`}
            options={[
              ["", "The same world"],
              ...league.worlds.map(({ hex, label }) => [hex, label] as const),
            ]}
            {...bind("theirWorld")}
          />
        )}
        <div class="pair">
          <TextField
            label="Size, in points"
            isNumber
            placeholder="The round's"
            {...bind("points")}
          />
          <TextField label="Date" placeholder="2027-03-06" {...bind("date")} />
        </div>
        <TextField label="Note" lines={2} {...bind("note")} />
      </div>
    </details>
  );
}
