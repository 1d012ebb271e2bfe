// A round's results, the latest first, to correct or take out.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { LeagueEntry, LeagueOverview } from "../../../generated/engine";
import { call } from "../../engine/client";
import { useReading } from "../../reading";
import { addressOf, redirect, within } from "../../route";
import { Button, Link, Select, TextField } from "../../ui/controls";
import { Notices } from "../../ui/notices";
import { type Loaded, useTask } from "../../ui/task";
import { capitalised } from "../../words";
import { Claim } from "./claim";
import { enter, type LeagueProps, latest } from "./entering";
import { Extra } from "./extra";
import { Game } from "./game";
import { JustEntered } from "./news";
import { type Place, placeOf, toResults } from "./places";
import { Sheet, useSheetDrops } from "./sheet";
import { LeagueScreen } from "./stage";

/** More than fit on a screen, so that there is something to search. */
const MANY = 10;

type Props = LeagueProps & { place: Place };

function useEntries(round: number): Loaded<LeagueEntry[]> {
  return useReading((file) => call("entries", { file, round }), [round]);
}

export function OtherEntries({ league }: { league: LeagueOverview }): VNode {
  const canClaim = league.players.some(({ claimable }) => claimable.length > 0);
  return (
    <div class="segments">
      {league.extras.length > 0 && <Link to={toResults({ form: "extra" })}>An extra</Link>}
      {canClaim && <Link to={toResults({ form: "claim" })}>A claim</Link>}
      <Link to={toResults({ form: "sheet" })}>A spreadsheet</Link>
    </div>
  );
}

function List({ overview, league, place }: Props): VNode {
  const last = overview.turn - Number(overview.is_over);
  const number = Math.min(place.round ?? last, last);
  const round = number === overview.turn ? undefined : number;
  const entries = useEntries(number);
  const [wanted, setWanted] = useState("");
  const task = useTask();
  useSheetDrops(round);
  const made = latest.value?.entry;
  const isMended = made && ("round" in made || (made.do === "game" && made.report.round));
  const all = entries.value ?? [];
  const shown = all.filter(({ words }) =>
    words.toLowerCase().includes(wanted.trim().toLowerCase()),
  );
  const labels = Array.from({ length: last }, (_, index) => {
    const label = capitalised(overview.turns[index + 1]?.label ?? overview.turn_label);
    return [String(index + 1), index + 1 === overview.turn ? `${label}, open` : label] as const;
  });
  const remove = ({ step, words }: LeagueEntry): Promise<void> =>
    enter({ do: "remove", round: number, step }, league, {
      title: "Take this out?",
      yes: "Take it out",
      lines: [words],
      done: `Taken out: ${words}`,
    });
  return (
    <LeagueScreen
      league={league}
      title="Results"
      foot={
        <Link look="primary" to={toResults({ form: "game", round })}>
          {round ? "Add a late result" : "Add a result"}
        </Link>
      }
    >
      <Notices notices={[...task.problems, ...entries.problems]} />
      {isMended && <JustEntered />}
      <div class="pair">
        <Select
          label="Round"
          value={String(number)}
          options={labels}
          onChange={(chosen) => redirect(toResults({ round: Number(chosen) }))}
        />
        {(all.length > MANY || wanted) && (
          <TextField label="Find" placeholder="A name" value={wanted} onInput={setWanted} />
        )}
      </div>
      {round ? (
        <Link to={toResults({ form: "sheet", round })}>A spreadsheet</Link>
      ) : (
        <OtherEntries league={league} />
      )}
      {!entries.isBusy && all.length === 0 && <p>Nothing has been entered in this round.</p>}
      <ul class="ruled told" aria-label="Results" aria-busy={entries.isBusy} inert={entries.isBusy}>
        {shown.toReversed().map((entry) => (
          <li key={entry.step}>
            <span class="grow">{entry.words}</span>
            {entry.report && (
              <a
                class="button link"
                aria-label={`Correct: ${entry.words}`}
                href={addressOf(toResults({ form: "game", round, step: entry.step }))}
              >
                Correct
              </a>
            )}
            <Button
              look="link"
              label={`Take out: ${entry.words}`}
              onClick={() => task.run(() => remove(entry))}
            >
              Take out
            </Button>
          </li>
        ))}
      </ul>
      <Link look="link" to={within("night", round ? String(round) : undefined)}>
        {league.contest === "take" ? "Claims, units" : "Units"}, notes and adjustments: the whole
        results sheet
      </Link>
    </LeagueScreen>
  );
}

function Correction(props: Props): VNode | null {
  const { value, problems } = useEntries(props.place.round ?? props.overview.turn);
  const report = value?.find(({ step }) => step === props.place.step)?.report;
  if (report) {
    return <Game key={JSON.stringify(report)} {...props} report={report} />;
  }
  return value || problems.length > 0 ? <List {...props} /> : null;
}

export function Results({ subject, ...props }: LeagueProps & { subject?: string }): VNode {
  const place = placeOf(subject);
  const forms = {
    game: place.step === undefined ? Game : Correction,
    extra: Extra,
    claim: Claim,
    sheet: Sheet,
  };
  const Shown = (place.form && forms[place.form]) ?? List;
  return <Shown key={place.form && subject} {...props} place={place} />;
}
