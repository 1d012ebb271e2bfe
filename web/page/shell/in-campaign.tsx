// The screens of a campaign. One that has an error opens at its text.

import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Overview } from "../../generated/engine";
import { call } from "../engine/client";
import { campaignFile, inHand, keepDetails } from "../keep/session";
import { settingsKnown } from "../own-words";
import { useReading } from "../reading";
import { type CampaignScreen, needlessScreens, redirect, within } from "../route";
import { Campaign } from "../screens/campaign";
import { FileText } from "../screens/file";
import { LeagueCampaign } from "../screens/league/campaign";
import { latest } from "../screens/league/entering";
import { Results } from "../screens/league/results";
import { MapEditor } from "../screens/map/screen";
import { Night } from "../screens/night/screen";
import { Players } from "../screens/players/screen";
import { Print } from "../screens/print/screen";
import { Rules } from "../screens/rules";
import { Story } from "../screens/story";
import { Notices } from "../ui/notices";
import { Screen } from "../ui/screen";
import { useSingleTaps } from "../ui/single-taps";
import { attempt } from "../ui/toast";
import { Working } from "../ui/working";

const SCREENS = {
  campaign: Campaign,
  results: Campaign,
  print: Print,
  players: Players,
  map: MapEditor,
  rules: Rules,
  story: Story,
};

/** Where results are tapped in. */
const ENTERING: CampaignScreen[] = ["campaign", "night", "results"];

interface Props<Name> {
  screen: Name;
  subject?: string;
}

function needless(overview?: Overview): CampaignScreen[] {
  if (!overview?.league) {
    return ["results"];
  }
  return overview.spaces.length > 0 ? ["night"] : ["night", "map"];
}

export function InCampaign({ screen, subject }: Props<CampaignScreen>): VNode {
  useEffect(() => {
    attempt(async () => {
      settingsKnown.value = await call("settings", campaignFile()).catch(() => []);
    });
  }, []);
  useLayoutEffect(() => {
    needlessScreens.value = null;
  }, []);
  // The other screens read the overview themselves, but may be left before it comes.
  useEffect(() => {
    if (!(screen in SCREENS) && !needlessScreens.value) {
      attempt(async () => {
        const overview = await call("overview", campaignFile()).catch(() => undefined);
        needlessScreens.value = needless(overview);
      });
    }
  }, [screen]);
  useSingleTaps(ENTERING.includes(screen));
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
  const known = latest.value?.after;
  const { value, problems } = useReading(async (file) => known ?? call("overview", file));
  const overview = known ?? value;
  const isFilesFault = problems.some((problem) => problem.place || problem.remedies.length > 0);
  useEffect(() => {
    if (isFilesFault) {
      redirect(within("file"));
    }
  }, [isFilesFault]);
  useEffect(() => {
    if (overview) {
      needlessScreens.value = needless(overview);
    }
  }, [overview]);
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
  if (overview.league && (screen === "campaign" || screen === "results")) {
    const Shown = screen === "campaign" ? LeagueCampaign : Results;
    return <Shown overview={overview} league={overview.league} subject={subject} />;
  }
  const Shown = SCREENS[screen];
  return <Shown overview={overview} subject={subject} />;
}
