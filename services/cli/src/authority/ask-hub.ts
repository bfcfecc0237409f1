import type { RedisFlags } from "../connect/hub.ts";
import { withStore } from "../connect/with-store.ts";
import { type Line, print } from "../terminal/screen.ts";
import { CURE, MARKS } from "../views/marks.ts";
import { type Readiness, readinessOf } from "./readiness.ts";
import type { Rotation } from "./rotation.ts";

export interface StepFlags extends Partial<RedisFlags> {
  readonly caDir: string;
  readonly force?: boolean;
}

export const askHub = (flags: RedisFlags, rotation: Rotation): Promise<Readiness> =>
  withStore(flags, async ({ reports }) =>
    readinessOf(rotation, { builders: await reports.builders.read(), edges: await reports.edges.read() }),
  );

export const viewReadiness = ({ waitingFor, next }: Readiness): Line[] => [
  ...(waitingFor.length === 0
    ? [[...MARKS.ok, "Every builder, edge and connected proxy agrees with the folder."]]
    : waitingFor.map((one) => [...MARKS.fail, one])),
  [CURE, next],
];

/** If a step is not safe, this prints why. */
export async function isSafe({ force, redis, ...flags }: StepFlags, rotation: Rotation): Promise<boolean> {
  if (force) return true;
  if (redis === undefined) throw new Error("give --redis, to check that this step is safe, or pass --force");
  const readiness = await askHub({ ...flags, redis }, rotation);
  if (readiness.waitingFor.length === 0) return true;
  print("text", readiness, () => [
    ["It is not safe yet, so nothing was changed."],
    ...viewReadiness(readiness),
  ]);
  return false;
}
