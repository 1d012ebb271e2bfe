import type { VNode } from "preact";
import { CATALOGUE } from "../../../generated/constants";
import type { Format, Overview, PrintOptions, SheetName } from "../../../generated/engine";
import { call } from "../../engine/client";
import { campaignFile, inHand, keepDetails } from "../../keep/session";
import { redirect, within } from "../../route";
import { Segments, Select, Tick } from "../../ui/controls";
import { type Bind, useFields } from "../../ui/fields";
import { Notices } from "../../ui/notices";
import { Screen, type ScreenProps } from "../../ui/screen";
import { attempt } from "../../ui/toast";
import { capitalised, fileStem } from "../../words";
import { Counters, counterOptions, USUAL_COUNTERS } from "./counters";
import { CopyNews } from "./news";
import { Delivery, Preview, useOutput } from "./output";
import { PaperAndInk, usePaperAndInk } from "./paper";
import { Secrets, useDeal } from "./secrets";

const THINGS = {
  kit: ["Kit", "Everything that the coming night needs."],
  book: ["Book", "The story, the worlds and the rules, to print once for the club."],
  game: ["A game's pack", "All that two players need to play one game away from the club."],
  pad: ["Pad", "Undated sheets, for some weeks without a computer."],
  poster: ["Poster", "The map, over several pages."],
  blips: ["Blips", "Counters and lists for the fog of war."],
  news: ["News", "What the last night changed, for the club's chat or wall."],
  chronicle: ["Chronicle", "The whole war, as a keepsake."],
} as const;

type Thing = keyof typeof THINGS;

const USUAL = {
  format: "pdf" as Format,
  attacker: "",
  defender: "",
  poster: "2x2",
  player: "",
  turn: "",
  all: false,
  withCounters: false,
  only: [] as SheetName[],
};

type Fields = typeof USUAL;

function optionsFor(thing: Thing, fields: Fields, counters: typeof USUAL_COUNTERS): PrintOptions {
  const player = fields.player || undefined;
  switch (thing) {
    case "kit":
      return { player, all: fields.all, only: fields.only };
    case "game":
      return { game: [fields.attacker, fields.defender], all: fields.withCounters };
    case "pad":
      return { blank: true };
    case "poster":
      return { only: ["map"], poster: fields.poster.split("x").map(Number) as [number, number] };
    case "blips":
      return { only: ["blips"], ...counterOptions(counters) };
    default:
      return { only: [thing] };
  }
}

interface ChoicesProps {
  overview: Overview;
  bind: Bind<Fields>;
}

function KitChoices({ overview, bind }: ChoicesProps): VNode {
  const only = bind("only");
  const earlier = overview.turns.map(
    ({ label }, number) => [String(number), capitalised(label)] as const,
  );
  return (
    <details>
      <summary>Only some of it</summary>
      <div class="stack">
        <div class="pair">
          <Select
            label="For"
            options={[
              ["", "Everyone"],
              ...overview.players.map(({ name }) => [name, name] as const),
            ]}
            {...bind("player")}
          />
          <Select
            label="As it stood at"
            options={[["", "Now"], ...earlier.slice(1)]}
            {...bind("turn")}
          />
        </div>
        <fieldset>
          <legend>Only these sheets</legend>
          <div class="pair">
            {CATALOGUE.sheets.map((sheet) => (
              <Tick
                key={sheet}
                label={capitalised(sheet)}
                value={only.value.includes(sheet)}
                onChange={(isOn) =>
                  only.onChange(
                    isOn ? [...only.value, sheet] : only.value.filter((one) => one !== sheet),
                  )
                }
              />
            ))}
          </div>
        </fieldset>
        <Tick label="Add the reference sheets" {...bind("all")} />
      </div>
    </details>
  );
}

function Choices({ thing, overview, bind }: ChoicesProps & { thing: Thing }): VNode | null {
  const players = overview.players.map(({ name }) => [name, name] as const);
  switch (thing) {
    case "kit":
      return <KitChoices overview={overview} bind={bind} />;

    case "game":
      return (
        <>
          <div class="pair">
            <Select label="Attacker" options={players} {...bind("attacker")} />
            <Select label="Defender" options={players} {...bind("defender")} />
          </div>
          <Tick label="Add both sides' counters" {...bind("withCounters")} />
        </>
      );
    case "news":
      return <CopyNews />;
    case "poster":
      return (
        <Segments
          label="Pages across and down"
          options={["1x1", "2x1", "2x2", "3x3", "4x4"].map(
            (size) => [size, size.replace("x", " × ")] as const,
          )}
          {...bind("poster")}
        />
      );
    default:
      return null;
  }
}

/** `subject` is a thing to print, as in "book" or "game 2". */
export function Print({ overview, subject = "" }: ScreenProps): VNode {
  const [wanted = "", game = "1"] = subject.split(" ");
  const thing = Object.hasOwn(THINGS, wanted) ? (wanted as Thing) : "kit";
  const [page, bindPage] = usePaperAndInk(overview);
  const declared = overview.games[Number(game) - 1];
  const [first, second] = overview.players;
  const [fields, bind] = useFields({
    ...USUAL,
    attacker: declared?.attacker ?? first?.name ?? "",
    defender: declared?.defender ?? second?.name ?? "",
  });
  const [counters, bindCounters] = useFields(USUAL_COUNTERS);
  const deal = useDeal(`${inHand().id} turn ${overview.turn}`);
  const { seed } = deal;
  const turn = (thing === "kit" && Number(fields.turn)) || undefined;
  const { text, beside, fileName } = inHand();
  const output = useOutput(
    (previews) => {
      const options = {
        ...optionsFor(thing, fields, counters),
        ...page,
        format: fields.format,
        previews,
      };
      return call("print", { file: campaignFile(), options, turn, seed });
    },
    fields.format,
    [thing, fields, counters, page.paper, page.ink, text, beside, seed],
  );
  const what = thing === "kit" ? (overview.turns[turn ?? -1]?.label ?? overview.turn_label) : thing;
  const part = thing === "kit" ? [fields.player, ...fields.only].join(" ").trim() : "";
  const stem = fileStem(`${fileName.replace(/\.toml$/i, "")} ${what} ${part}`);
  const onTaken = (): void => {
    if (thing === "kit" && !turn && !part) {
      attempt(() => keepDetails({ printed: overview.turn }));
    }
  };
  return (
    <Screen
      title="Print"
      stage={<Preview output={output} />}
      foot={<Delivery output={output} stem={stem} onTaken={onTaken} />}
    >
      <Segments
        label="What"
        value={thing}
        options={Object.entries(THINGS).map(([key, [name]]) => [key as Thing, name] as const)}
        help={THINGS[thing][1]}
        onChange={(picked) => redirect(within("print", picked))}
      />
      <Notices notices={[...output.files.problems, ...(output.files.value?.warnings ?? [])]} />
      <Choices thing={thing} overview={overview} bind={bind} />
      {thing === "blips" && <Counters bind={bindCounters} />}
      <Secrets output={output} stem={stem} deal={deal} />
      <PaperAndInk bind={bindPage} />
      <Segments
        label="As"
        options={[
          ["pdf", "PDF"],
          ["png", "Pictures"],
        ]}
        {...bind("format")}
      />
    </Screen>
  );
}
