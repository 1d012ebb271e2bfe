import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { CATALOGUE } from "../../generated/constants";
import type { Created, CreateOptions, Edition, Size } from "../../generated/engine";
import { call, freshSeed } from "../engine/client";
import { openText } from "../keep/opening";
import { go } from "../route";
import { ChartView } from "../ui/chart";
import { Button, Segments, Select, TextField, Tick } from "../ui/controls";
import { useFields } from "../ui/fields";
import { Notices } from "../ui/notices";
import { Screen } from "../ui/screen";
import { useLoaded, useTask } from "../ui/task";
import { fileStem, wholeNumber } from "../words";

const USUAL_NAME = "The Cinder Marches";
/** They show the map until the real names are typed. */
const STAND_INS = ["Ann", "Bo", "Cy", "Di"];

const RULES = {
  conquest: "Everyone writes secret orders, claims a world and fights. Any army will do.",
  stellar: "Armies move along lanes, and their units carry traits and injuries from game to game.",
};

const GAMES = {
  "one-each": "Players are paired off, so a night is one game for everyone.",
  all: "Every player attacks someone, so a player may have several games to fit in.",
};

const FIRST = {
  name: "",
  players: "",
  rules: "conquest" as keyof typeof RULES,
  edition: "10th" as Edition,
  nights: "8",
  games: "one-each" as keyof typeof GAMES,
  size: "medium" as Size,
  fog: false,
};

function namesIn(typed: string): string[] {
  return typed
    .split(/[,\n]/)
    .map((name) => name.trim())
    .filter(Boolean);
}

function create(fields: typeof FIRST, players: string[], seed: number): Promise<Created> {
  const options = {
    name: fields.name.trim() || USUAL_NAME,
    rules: fields.rules,
    edition: fields.edition,
    players,
    nights: wholeNumber("the number of nights", fields.nights),
    games: fields.rules === "conquest" ? fields.games : undefined,
    size: fields.size,
    fog: fields.fog,
  } as CreateOptions;
  return call("create", { file_name: `${fileStem(options.name)}.toml`, options, seed });
}

export function NewCampaign(): VNode {
  const [fields, bind] = useFields(FIRST);
  const [seed, setSeed] = useState(freshSeed);
  const players = namesIn(fields.players);
  const dealt = useLoaded(
    async () => create(fields, players.length < 2 ? STAND_INS : players, seed),
    [fields, seed],
  );
  const task = useTask();
  const begin = async (): Promise<void> => {
    const { title, file_name, text } = await create(fields, players, seed);
    go({ screen: "campaign", id: await openText(title, file_name, text) });
  };
  return (
    <Screen
      title="A new campaign"
      stage={<ChartView chart={{ ...dealt, value: dealt.value?.chart }} />}
      foot={
        <>
          <Button onClick={() => setSeed(freshSeed())}>Deal again</Button>
          <Button look="primary" disabled={players.length < 2} onClick={() => task.run(begin)}>
            {players.length < 2 ? "Name two players first" : "Begin with this map"}
          </Button>
        </>
      }
    >
      <TextField label="Name" placeholder={USUAL_NAME} {...bind("name")} />
      <TextField
        label="Players"
        lines={3}
        placeholder={STAND_INS.join(", ")}
        help="From two to ten, with commas between them. Others can join later."
        {...bind("players")}
      />
      <Notices notices={task.problems.length > 0 ? task.problems : dealt.problems} />
      <Segments
        label="Rules"
        options={[
          ["conquest", "Conquest"],
          ["stellar", "Stellar"],
        ]}
        help={RULES[fields.rules]}
        {...bind("rules")}
      />
      <Select label="Edition" options={CATALOGUE.editions} {...bind("edition")} />
      <TextField label="Nights" isNumber placeholder="Until someone wins" {...bind("nights")} />
      {fields.rules === "conquest" && (
        <Segments
          label="Games a night"
          options={[
            ["one-each", "One each"],
            ["all", "Every attack"],
          ]}
          help={GAMES[fields.games]}
          {...bind("games")}
        />
      )}
      <Segments
        label="Map"
        options={[
          ["small", "Small"],
          ["medium", "Medium"],
          ["large", "Large"],
        ]}
        {...bind("size")}
      />
      <Tick
        label="Fog of war"
        help="Units start each game hidden, as numbered counters called blips."
        {...bind("fog")}
      />
    </Screen>
  );
}
