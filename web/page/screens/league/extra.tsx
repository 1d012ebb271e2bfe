// Painting, reports and the like. They come in a pile, so the screen stays for the next.

import type { VNode } from "preact";
import { within } from "../../route";
import { Button, Link, Segments, TextField } from "../../ui/controls";
import { useDraft } from "../../ui/fields";
import { Notices } from "../../ui/notices";
import { useTask } from "../../ui/task";
import { capitalised, counted, wholeNumber } from "../../words";
import { enter, type LeagueProps, latest } from "./entering";
import { JustEntered } from "./news";
import { PlayerPicker, playing } from "./pickers";
import { LeagueScreen } from "./stage";

export function Extra({ league }: LeagueProps): VNode {
  const first = { player: "", extra: league.extras[0]?.key ?? "", count: "1" };
  const [fields, bind] = useDraft("extra", first);
  const task = useTask();
  const rule = league.extras.find(({ key }) => key === fields.extra);
  const add = async (): Promise<void> => {
    const count = wholeNumber("how many", fields.count) ?? 1;
    await enter({ do: "extra", ...fields, count }, league);
    bind("player").onChange("");
    bind("count").onChange("1");
    scrollTo(0, 0);
  };
  return (
    <LeagueScreen
      league={league}
      title="An extra"
      foot={
        <>
          <Link to={within("campaign")}>Back to the table</Link>
          <Button look="primary" disabled={!fields.player} onClick={() => task.run(add)}>
            {fields.player ? "Add it" : "Pick a player"}
          </Button>
        </>
      }
    >
      <Notices notices={task.problems} />
      {latest.value?.entry.do === "extra" && <JustEntered />}
      <Segments
        label="For what?"
        options={league.extras.map(({ key, name }) => [key, capitalised(name)] as const)}
        help={
          rule &&
          `${counted(rule.points, "point")} each${rule.most ? `, for up to ${rule.most} in a round` : ""}.`
        }
        {...bind("extra")}
      />
      <TextField label="How many" isNumber {...bind("count")} />
      <PlayerPicker
        label="Whose?"
        league={league}
        among={playing(league)}
        value={fields.player}
        onPick={bind("player").onChange}
      />
    </LeagueScreen>
  );
}
