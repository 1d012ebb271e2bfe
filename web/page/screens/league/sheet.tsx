// The club's spreadsheet, dropped, chosen or pasted. It says what it would add before it adds it.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { DateOrder, LeagueChange } from "../../../generated/engine";
import { upload } from "../../keep/files";
import { inHand } from "../../keep/session";
import { beforehand } from "../../own-words";
import { useReading } from "../../reading";
import { go, redirect, within } from "../../route";
import { Button, FileButton, Segments, TextField } from "../../ui/controls";
import { useDrops } from "../../ui/drop";
import { useKeptFields } from "../../ui/fields";
import { Notices } from "../../ui/notices";
import { useTask } from "../../ui/task";
import { enter, type LeagueProps, tryEntry } from "./entering";
import { Account } from "./news";
import { type Place, toResults } from "./places";
import { LeagueScreen } from "./stage";

const given = signal<File | undefined>(undefined);

/** While the screen is shown, a dropped file is a spreadsheet, unless it is a campaign. */
export function useSheetDrops(round?: number): void {
  useDrops(([file]) => {
    given.value = file;
    go(toResults({ form: "sheet", round }));
  });
}

export function Sheet({ overview, league, place }: LeagueProps & { place: Place }): VNode {
  const { round } = place;
  const first = { pasted: "", dates: "" as DateOrder | "" };
  const [fields, bind, forget] = useKeptFields(`${inHand().id} sheet`, first);
  const task = useTask();
  useSheetDrops(round);
  useEffect(
    () => () => {
      given.value = undefined;
    },
    [],
  );
  const hasSheet = Boolean(given.value ?? fields.pasted.trim());
  const entry = async (): Promise<LeagueChange> => ({
    do: "sheet",
    upload: await upload(given.value ?? new File([fields.pasted], "What you pasted")),
    options: { dates: fields.dates || null, round },
  });
  const tried = useReading(
    async (file) => (hasSheet ? tryEntry(file, await entry()) : undefined),
    [given.value, fields],
  );
  const read = tried.isBusy || tried.problems.length > 0 ? undefined : tried.value;
  const needsOrder = tried.problems.some(({ remedies }) =>
    remedies.some(({ remedy }) => remedy.action === "choose-date-order"),
  );
  const leave = (): void => {
    forget();
    redirect(within("campaign"));
  };
  const add = async (): Promise<void> => {
    await enter(await entry(), league);
    leave();
  };
  return (
    <LeagueScreen
      league={league}
      title={`A spreadsheet, into ${overview.turns[round ?? -1]?.label ?? overview.turn_label}`}
      foot={
        <>
          <Button onClick={leave}>Cancel</Button>
          <Button
            look="primary"
            disabled={!read || read.text === inHand().text}
            onClick={() => task.run(add)}
          >
            Add the new games
          </Button>
        </>
      }
    >
      {!given.value && (
        <p class="help">
          Its first row names the columns: winner and loser, or player, opponent and result. It may
          have date, world, points and note too. Give the whole sheet each time: games that are in
          already are skipped. Correct a game or a name in the sheet as well as here.
        </p>
      )}
      <FileButton
        label={
          given.value ? `Choose another file than ${given.value.name}` : "Choose or drop a CSV file"
        }
        onFiles={([file]) => {
          given.value = file;
        }}
      />
      {!given.value && <TextField label="Or paste its cells" lines={4} {...bind("pasted")} />}
      {(needsOrder || fields.dates) && (
        <Segments
          label="Its date 06/03 means"
          options={[
            ["dmy", "6 March"],
            ["mdy", "June 3"],
          ]}
          {...bind("dates")}
        />
      )}
      {hasSheet && tried.isBusy && <progress aria-label="Reading the spreadsheet" />}
      {read && (
        <div class="card marked" role="status">
          <Account text={read.summary} />
        </div>
      )}
      <Notices
        notices={[...task.problems, ...tried.problems, ...(read?.warnings ?? []).map(beforehand)]}
      />
    </LeagueScreen>
  );
}
