import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Need, repositoryRoot } from "../kit/index.ts";
import { type Scenario, scenarios } from "./scenarios/index.ts";

export const EXIT = { fine: 0, targetMissed: 1, couldNotRun: 2 };

export const NEEDS: Need[] = ["kubernetes", "nats", "redis", "envoy", "network"];

/** Renews every host's certificate at once. It is a scenario that runs only when it is named. */
const STORM = "storm";

const DEFAULTS = {
  sizes: "10,5000",
  samples: "300",
  "warm-up": "100",
  scenarios: scenarios.map(({ name }) => name).join(","),
  out: ".cache/bench/results.json",
};

export const USAGE = `Usage: npm run bench -- [flags]

Times a change from its write to Kubernetes until a client of Envoy sees it.

  --sizes N,N       numbers of hosts; the largest is compared with the smallest (${DEFAULTS.sizes})
  --samples N       timed changes per scenario and size (${DEFAULTS.samples})
  --warm-up N       untimed changes before those (${DEFAULTS["warm-up"]})
  --scenarios A,B   which to run (${DEFAULTS.scenarios}); "${STORM}" renews every certificate at once
  --out FILE        where the JSON goes (${DEFAULTS.out})
  --no-build        use the last build

Exit status: 0 fine, 1 a target was missed, 2 could not run.`;

export interface Options {
  /** Ascending. */
  sizes: number[];
  samples: number;
  warmUp: number;
  scenarios: Scenario[];
  storm: boolean;
  out: string;
}

export function parseOptions(args: string[]): Options {
  const text = { type: "string" } as const;
  const { values } = parseArgs({
    args,
    options: {
      sizes: text,
      samples: text,
      "warm-up": text,
      scenarios: text,
      out: text,
      "no-build": { type: "boolean" },
    },
  });
  const given = { ...DEFAULTS, ...values };
  const sizes = given.sizes.split(",").map((size) => wholeNumber("--sizes", size, 1));
  const names = given.scenarios.split(",");
  return {
    sizes: [...new Set(sizes)].sort((a, b) => a - b),
    samples: wholeNumber("--samples", given.samples, 1),
    warmUp: wholeNumber("--warm-up", given["warm-up"], 0),
    scenarios: names.filter((name) => name !== STORM).map(scenarioNamed),
    storm: names.includes(STORM),
    out: values.out ?? join(repositoryRoot, DEFAULTS.out),
  };
}

function wholeNumber(flag: string, text: string, least: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
  throw new Error(`${flag}: "${text}" is not a whole number of at least ${least}`);
}

function scenarioNamed(name: string): Scenario {
  const scenario = scenarios.find((candidate) => candidate.name === name);
  if (!scenario)
    throw new Error(`--scenarios: there is no "${name}"; choose from ${DEFAULTS.scenarios},${STORM}`);
  return scenario;
}
