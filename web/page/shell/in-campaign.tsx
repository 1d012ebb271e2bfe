// The screens of a campaign. One that has an error opens at its text.

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { call } from "../engine/client";
import { campaignFile, inHand, keepDetails } from "../keep/session";
import { settingsKnown } from "../own-words";
import { useReading } from "../reading";
import { type CampaignScreen, redirect, within } from "../route";
import { Campaign } from "../screens/campaign";
import { FileText } from "../screens/file";
import { MapEditor } from "../screens/map/screen";
import { Night } from "../screens/night/screen";
import { Players } from "../screens/players/screen";
import { Print } from "../screens/print/screen";
import { Rules } from "../screens/rules";
import { Story } from "../screens/story";
import { Notices } from "../ui/notices";
import { Screen } from "../ui/screen";
import { attempt } from "../ui/toast";
import { Working } from "../ui/working";

const SCREENS = {
  campaign: Campaign,
  print: Print,
  players: Players,
  map: MapEditor,
  rules: Rules,
  story: Story,
};

interface Props<Name> {
  screen: Name;
  subject?: string;
}

export function InCampaign({ screen, subject }: Props<CampaignScreen>): VNode {
  useEffect(() => {
    const learn = async (): Promise<void> => {
      settingsKnown.value = await call("settings", campaignFile()).catch(() => []);
    };
    attempt(learn);
  }, []);
  switch (screen) {
    case "file":
      return <FileText subject={subject} />;
    // It changes the text at every answer, and must not read all of it each time.
    case "night":
      return <Night key={subject} subject={subject} />;
    default:
      return <WithOverview screen={screen} subject={subject} />;
  }
}

function WithOverview({ screen, subject }: Props<keyof typeof SCREENS>): VNode {
  const { value: overview, problems } = useReading((file) => call("overview", file));
  const isFilesFault = problems.some((problem) => problem.place || problem.remedies.length > 0);
  useEffect(() => {
    if (isFilesFault) {
      redirect(within("file"));
    }
  }, [isFilesFault]);
  const title = overview?.name;
  useEffect(() => {
    if (title && title !== inHand().title) {
      attempt(() => keepDetails({ title }));
    }
  }, [title]);
  if (!overview || problems.length > 0) {
    return (
      <Screen
        title="Opening"
        stage={problems.length === 0 && <Working what="Reading the campaign" />}
      >
        <Notices notices={problems} />
      </Screen>
    );
  }
  const Shown = SCREENS[screen];
  return <Shown overview={overview} subject={subject} />;
}
