import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { type Need, repositoryRoot } from "../kit/index.ts";

export const EXIT = { fine: 0, failed: 1, couldNotRun: 2 };

export const NEEDS: Need[] = [
  "cluster",
  "experimental-crds",
  "echo-basic",
  "conformance",
  "nats",
  "redis",
  "network",
];

export const USAGE = `Usage: npm run conformance -- [FLAGS] [TEST...]

Runs the Gateway API's conformance suite in a closed cluster. A TEST is a test's name, or a regular
expression for whole names. Without any, it runs every test of the five gateway profiles.

  --core            the profiles' core tests, and the few of TLSRoute's modes
  --out DIR         where report.yaml and logs/ go (default: .cache/conformance)
  --inspect COMMAND afterwards, run this shell command, such as bash, in the cluster's network with KUBECONFIG set
  --keep            leave each test's objects in place, for --inspect; they can fail later tests
  --no-build        use the last build`;

export interface Options {
  tests: string[];
  core: boolean;
  out: string;
  inspect: string | undefined;
  keep: boolean;
}

export function parseOptions(args: string[]): Options {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      core: { type: "boolean", default: false },
      out: { type: "string", default: join(repositoryRoot, ".cache/conformance") },
      inspect: { type: "string" },
      keep: { type: "boolean", default: false },
      "no-build": { type: "boolean" },
    },
  });
  const { core, out, inspect, keep } = values;
  return { tests: positionals, core, out: resolve(out), inspect, keep };
}
