// A new campaign: its kind first, and then only what that kind needs.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { CATALOGUE } from "../../../generated/constants";
import type { Offer } from "../../../generated/engine";
import { freshSeed } from "../../engine/client";
import { openText } from "../../keep/opening";
import { go } from "../../route";
import { ChartView } from "../../ui/chart";
import { Button, Segments, Select, TextField, Tick } from "../../ui/controls";
import { type Bind, useKeptFields } from "../../ui/fields";
import { Notices } from "../../ui/notices";
import { Screen } from "../../ui/screen";
import { useLoaded, useTask } from "../../ui/task";
import { capitalised } from "../../words";
import {
  type Answers,
  choicesFor,
  create,
  isEnough,
  readNames,
  standIns,
  UNANSWERED,
  USUAL_NAME,
} from "./answers";
import { Kinds } from "./kinds";
import { Picture } from "./pictures";
import { setSides, WhoPlays } from "./players";

interface Props {
  offer: Offer;
  answers: Answers;
  bind: Bind<Answers>;
}

function Particulars({ offer, answers, bind }: Props): VNode {
  return (
    <>
      <TextField
        label={capitalised(`${offer.night}s`)}
        isNumber
        placeholder={offer.is_open_ended ? "Until someone wins" : String(offer.nights)}
        {...bind("nights")}
      />
      {choicesFor(offer, answers).map(({ key, question, options }) => (
        <div key={key} class="worded">
          <Segments
            label={question}
            value={answers.choices[key] ?? options[0]?.value ?? ""}
            options={options.map(({ value, label }) => [value, label] as const)}
            onChange={(value) => bind("choices").onChange({ ...answers.choices, [key]: value })}
          />
        </div>
      ))}
      {offer.has_map && (
        <Segments
          label="Map"
          options={[
            ["small", "Small"],
            ["medium", "Medium"],
            ["large", "Large"],
          ]}
          {...bind("size")}
        />
      )}
      <Select
        label="Edition"
        options={offer.editions.map(({ value, label }) => [value, label] as const)}
        {...bind("edition")}
      />
      <Tick
        label="Fog of war"
        help="Units start each game hidden, as numbered counters called blips."
        {...bind("fog")}
      />
    </>
  );
}

function Questions({ onBegun, ...props }: Props & { onBegun: () => void }): VNode {
  const { offer, answers, bind } = props;
  const roll = useLoaded(() => readNames(answers), [answers]);
  const dealt = useLoaded(async () => {
    const read = await readNames(answers);
    return create(offer, answers, isEnough(read) ? read : standIns(answers.sideCount));
  }, [answers]);
  const task = useTask();
  const [tried, setTried] = useState<Answers>();
  const begin = async (): Promise<void> => {
    setTried(answers);
    const { title, file_name, text } = await create(offer, answers, await readNames(answers));
    go({ screen: "campaign", id: await openText(title, file_name, text) });
    onBegun();
  };
  const problems = tried === answers && task.problems.length > 0 ? task.problems : dealt.problems;
  const isReady = roll.value !== undefined && isEnough(roll.value);
  const lacking = answers.sideCount > 0 ? "Each side needs a player" : "Name two players first";
  const stage = offer.has_map ? (
    <ChartView chart={{ ...dealt, value: dealt.value?.chart ?? undefined }} />
  ) : (
    <Picture rules={offer.rules} />
  );
  return (
    <Screen
      title={`A new campaign: ${offer.title}`}
      stage={stage}
      back={
        <Button look="link" onClick={() => bind("rules").onChange("")}>
          ‹ Another kind
        </Button>
      }
      foot={
        <>
          {problems.length > 0 && (
            <div class="in-foot stack">
              <Notices notices={problems} />
            </div>
          )}
          {offer.has_map && (
            <Button onClick={() => bind("seed").onChange(freshSeed())}>Deal again</Button>
          )}
          <Button look="primary" disabled={!isReady} onClick={() => task.run(begin)}>
            {isReady ? `Begin${offer.has_map ? " with this map" : ""}` : lacking}
          </Button>
        </>
      }
    >
      <p class="help">{offer.line}</p>
      <TextField label="Name" placeholder={USUAL_NAME} {...bind("name")} />
      <WhoPlays {...props} roll={roll.value} />
      <Particulars {...props} />
    </Screen>
  );
}

export function NewCampaign(): VNode {
  const [answers, bind, forget] = useKeptFields("new", UNANSWERED);
  const offer = CATALOGUE.offers.find(({ rules }) => rules === answers.rules);
  // The names stay, and the rest begins again from the kind's suggestions.
  const pick = (kind: Offer): void => {
    const suggested =
      kind.most_without_sides < kind.most_players && !answers.players.trim() ? 2 : 0;
    setSides(answers, bind, kind.has_sides ? answers.sideCount || suggested : 0);
    bind("rules").onChange(kind.rules);
    bind("nights").onChange(String(kind.nights ?? ""));
    bind("edition").onChange(kind.edition);
    bind("size").onChange(kind.size);
    bind("choices").onChange({});
    bind("seed").onChange(freshSeed());
    scrollTo(0, 0);
  };
  return offer ? (
    <Questions offer={offer} answers={answers} bind={bind} onBegun={forget} />
  ) : (
    <Kinds onPick={pick} />
  );
}
