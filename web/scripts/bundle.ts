import { join } from "node:path";
import { build } from "vite";
import { WEB } from "./paths";

export async function bundle(entry: string): Promise<{ script: string; style: string }> {
  const built = await build({
    root: WEB,
    configFile: false,
    logLevel: "warn",
    build: {
      write: false,
      target: ["chrome111", "firefox121", "safari16.4"],
      // A library's fonts are inlined, and its script is a classic one.
      lib: { entry: join(WEB, entry), formats: ["iife"], name: "warledger", cssFileName: "page" },
    },
  });
  const files = [built].flat().flatMap((result) => ("output" in result ? result.output : []));
  return {
    script: files.map((file) => (file.type === "chunk" ? file.code : "")).join(""),
    style: files.map((file) => (file.type === "asset" ? file.source : "")).join(""),
  };
}
