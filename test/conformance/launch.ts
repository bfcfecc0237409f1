import { fileURLToPath } from "node:url";
import { fetchToolsFor, type Need, runInPrivateNetwork, unmet } from "../kit/index.ts";
import { EXIT, parseOptions, USAGE } from "./options.ts";

const NEEDS: Need[] = ["cluster", "experimental-crds", "echo-basic", "conformance", "nats", "redis"];

/** Fetches and builds the tools, which cannot be done from inside the private network, and runs main.ts there. */
export async function launch(args: string[]): Promise<number> {
  if (args.includes("--help")) {
    console.log(USAGE);
    return EXIT.fine;
  }
  try {
    parseOptions(args);
  } catch (error) {
    console.error(`error: ${(error as Error).message}\n\n${USAGE}`);
    return EXIT.couldNotRun;
  }
  fetchToolsFor(NEEDS);
  if (unmet(NEEDS).length > 0) return EXIT.couldNotRun;
  const main = fileURLToPath(new URL("main.ts", import.meta.url));
  return runInPrivateNetwork(process.execPath, ["--import", "tsx", main, ...args]);
}
