// What the screens read of the campaign in hand. Each is read again when its text changes.

import type { CampaignFile, MapPicture } from "../generated/engine";
import { call } from "./engine/client";
import { campaignFile, kept } from "./keep/session";
import { type Loaded, useLoaded } from "./ui/task";

export function useReading<T>(
  read: (file: CampaignFile) => Promise<T>,
  keys: unknown[] = [],
): Loaded<T> {
  const campaign = [kept.value?.text, kept.value?.beside];
  return useLoaded(async () => read(campaignFile()), [...campaign, ...keys]);
}

/** As it stands, or as the turn numbered `after` left it. */
export function useChart(after?: number): Loaded<MapPicture> {
  return useReading((file) => call("chart", { file, after }), [after]);
}
