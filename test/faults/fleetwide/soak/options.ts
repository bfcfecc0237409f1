import { randomInt } from "node:crypto";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Need, repositoryRoot } from "../../../kit/index.ts";
import type { Fault } from "../faults/fault.ts";
import { faultNamed, faults } from "../faults/index.ts";

export const EXIT = { fine: 0, promiseBroken: 1, couldNotRun: 2 };

export const NEEDS: Need[] = ["kubernetes", "nats", "redis", "envoy", "haproxy", "network"];

const DEFAULT_OUT = ".cache/soak";

export const USAGE = `Usage: npm run soak -- [flags]

Puts two clusters, a replicated hub and four Envoys through every fault in turn, and then through them in random
order. The last third has only faults that restart none of Chancery's processes, and there memory must stay flat.

  --minutes N    how long to go on (30). Each fault runs once even if that takes longer; 0 does no more than that
  --seed N       decides the order, the victims and how long each fault lasts (random)
  --faults A,B   which to inject (all); A+B is both at once
  --out DIR      where results.json and the logs go (${DEFAULT_OUT})
  --no-build     use the last build

Faults:
${faults.map(({ name }) => `  ${name}`).join("\n")}

Exit status: 0 fine, 1 a promise was broken or a target missed, 2 could not run.`;

export interface Options {
  minutes: number;
  seed: number;
  faults: Fault[];
  out: string;
}

export function parseOptions(args: string[]): Options {
  const text = { type: "string" } as const;
  const options = {
    minutes: text,
    seed: text,
    faults: text,
    out: text,
    "no-build": { type: "boolean" },
  } as const;
  const { values } = parseArgs({ args, options });
  return {
    minutes: wholeNumber("--minutes", values.minutes ?? "30", 24 * 60),
    seed: wholeNumber("--seed", values.seed ?? `${randomInt(1_000_000)}`, Number.MAX_SAFE_INTEGER),
    faults: values.faults?.split(",").map(faultNamed) ?? faults,
    out: values.out ?? join(repositoryRoot, DEFAULT_OUT),
  };
}

function wholeNumber(flag: string, text: string, most: number): number {
  if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
  throw new Error(`${flag}: "${text}" is not a whole number from 0 to ${most}`);
}
