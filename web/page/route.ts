// The address names the screen and the campaign, so that Back and a reload both work.

import { signal } from "@preact/signals";

export const CAMPAIGN_SCREENS = {
  campaign: "Campaign",
  print: "Print",
  night: "Enter the night",
  results: "Results",
  players: "Players",
  map: "Map",
  rules: "Rules",
  story: "Story",
  file: "File",
} as const;

export type CampaignScreen = keyof typeof CAMPAIGN_SCREENS;

/** The tabs that the campaign in hand has no use for, once it has been read. */
export const needlessScreens = signal<CampaignScreen[] | null>(null);

export type Route =
  | { screen: "start" | "new" | "blips"; id?: undefined; subject?: undefined }
  /** `subject` is what the screen opens at: a player, a line, a thing to print. */
  | { screen: CampaignScreen; id: string; subject?: string };

function read(): Route {
  const query = new URLSearchParams(location.hash.slice(1));
  const screen = query.get("screen") ?? "";
  const id = query.get("id");
  if (id && Object.hasOwn(CAMPAIGN_SCREENS, screen)) {
    return { screen: screen as CampaignScreen, id, subject: query.get("subject") ?? undefined };
  }
  return { screen: screen === "new" || screen === "blips" ? screen : "start" };
}

export const route = signal(read());

addEventListener("hashchange", () => {
  route.value = read();
});

export function addressOf(to: Route): string {
  const parts = Object.entries(to).filter((part): part is [string, string] => Boolean(part[1]));
  return `#${new URLSearchParams(parts)}`;
}

export function go(to: Route): void {
  location.hash = addressOf(to);
  route.value = read();
}

/** A screen of the campaign in hand. */
export function within(screen: CampaignScreen, subject?: string): Route {
  return { screen, id: route.value.id ?? "", subject };
}

/** As `go`, but Back does not return here. */
export function redirect(to: Route): void {
  location.replace(addressOf(to));
  route.value = read();
}
