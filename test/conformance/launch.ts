import { launchScript } from "../kit/launch.ts";
import { NEEDS, parseOptions, USAGE } from "./options.ts";

export const launch = (args: string[]) =>
  launchScript({ main: new URL("main.ts", import.meta.url), needs: NEEDS, usage: USAGE, parseOptions }, args);
