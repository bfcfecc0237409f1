import { fileURLToPath } from "node:url";
import { fetchToolsFor, type Need } from "./needs.ts";
import { runInPrivateNetwork } from "./network/private-network.ts";

export interface Script {
  main: URL;
  needs: readonly Need[];
  usage: string;
  /** Throws for a bad command line. */
  parseOptions(args: string[]): unknown;
}

const COULD_NOT_RUN = 2;

/** Fetches a script's tools, which cannot be done from inside the private network, and runs it there. */
export async function launchScript(
  { main, needs, usage, parseOptions }: Script,
  args: string[],
): Promise<number> {
  if (args.includes("--help")) {
    console.log(usage);
    return 0;
  }
  try {
    parseOptions(args);
  } catch (error) {
    console.error(`error: ${(error as Error).message}\n\n${usage}`);
    return COULD_NOT_RUN;
  }
  fetchToolsFor(needs);
  return runInPrivateNetwork(process.execPath, ["--import", "tsx", fileURLToPath(main), ...args]);
}
