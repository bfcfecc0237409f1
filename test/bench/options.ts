import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Need, repositoryRoot } from "../kit/index.ts";
import { type Scenario, scenarios } from "./scenarios/index.ts";

export const EXIT = { fine: 0, targetMissed: 1, couldNotRun: 2 };

export const NEEDS: Need[] = ["kubernetes", "nats", "redis", "envoy", "go-control-plane", "network"];

/** The scenarios that are more than one kind of change. */
const TRIALS = {
  churn: "the changes again, at the largest size, while 200 endpoints a second change",
  layouts: "a new host on a Fleet with hashed tables and on-demand certificates, beside a rotation",
  linear: "at the largest size, the changes whose cost in Envoy grows with it, and a blocked key",
  "fan-out": "one secret to many streams, beside go-control-plane",
  herd: "many streams connect at once",
  clusters: "many distant clusters on one builder",
  storm: "every certificate is renewed at once; only if it is named",
};

type Trial = keyof typeof TRIALS;

const NAMES = [...scenarios.map(({ name }) => name), ...Object.keys(TRIALS)];

const DEFAULTS = {
  sizes: "10,500,5000",
  scales: "10,100",
  samples: "300",
  "warm-up": "100",
  scenarios: NAMES.filter((name) => name !== "storm").join(","),
  out: ".cache/bench/results.json",
};

export const USAGE = `Usage: npm run bench -- [flags]

Times a change from its write to Kubernetes until a client of Envoy sees it.

  --sizes N,N       numbers of hosts; the largest is compared with the smallest (${DEFAULTS.sizes})
  --scales N,N      percentages of full size for fan-out, herd and clusters (${DEFAULTS.scales})
  --samples N       timed changes per scenario and size (${DEFAULTS.samples})
  --warm-up N       untimed changes before those (${DEFAULTS["warm-up"]})
  --scenarios A,B   which to run (${DEFAULTS.scenarios})
  --out FILE        where the JSON goes (${DEFAULTS.out})
  --no-build        use the last build

${Object.entries(TRIALS)
  .map(([name, what]) => `  ${name.padEnd(18)}${what}`)
  .join("\n")}

Exit status: 0 fine, 1 a target was missed, 2 could not run.`;

export interface Options {
  /** Ascending. */
  sizes: number[];
  /** Ascending, and 1 for full size. */
  scales: number[];
  samples: number;
  warmUp: number;
  scenarios: Scenario[];
  trials: Set<Trial>;
  out: string;
}

export function parseOptions(args: string[]): Options {
  const text = { type: "string" } as const;
  const { values } = parseArgs({
    args,
    options: {
      sizes: text,
      scales: text,
      samples: text,
      "warm-up": text,
      scenarios: text,
      out: text,
      "no-build": { type: "boolean" },
    },
  });
  const given = { ...DEFAULTS, ...values };
  const names = given.scenarios.split(",");
  return {
    sizes: ascending("--sizes", given.sizes),
    scales: ascending("--scales", given.scales).map((percent) => percent / 100),
    samples: wholeNumber("--samples", given.samples, 1),
    warmUp: wholeNumber("--warm-up", given["warm-up"], 0),
    scenarios: names.filter((name) => !isTrial(name)).map(scenarioNamed),
    trials: new Set(names.filter(isTrial)),
    out: values.out ?? join(repositoryRoot, DEFAULTS.out),
  };
}

const isTrial = (name: string): name is Trial => Object.hasOwn(TRIALS, name);

const ascending = (flag: string, list: string): number[] =>
  [...new Set(list.split(",").map((text) => wholeNumber(flag, text, 1)))].sort((a, b) => a - b);

function wholeNumber(flag: string, text: string, least: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
  throw new Error(`${flag}: "${text}" is not a whole number of at least ${least}`);
}

function scenarioNamed(name: string): Scenario {
  const scenario = scenarios.find((candidate) => candidate.name === name);
  if (!scenario) throw new Error(`--scenarios: there is no "${name}"; choose from ${NAMES}`);
  return scenario;
}
