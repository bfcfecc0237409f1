// Not in the kit's index, so that only the suites with a browser pay for loading Playwright.
import { type Browser, chromium } from "playwright-core";
import { tools } from "../tools/toolbox.ts";

const STAY_LOCAL = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
  "--no-proxy-server",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

/** A headless Chromium that can reach nothing but 127.0.0.1. */
export function startBrowser(): Promise<Browser> {
  return chromium.launch({ executablePath: tools.path("chromium"), args: ["--disable-gpu", ...STAY_LOCAL] });
}
