import type { Deployment } from "../deployment/deployment.ts";
import type { Fault } from "../faults/fault.ts";
import { Random } from "../random.ts";
import { describeOutcome, type Outcome, Trials } from "../trials.ts";
import { type Sample, sample } from "./memory.ts";
import type { Options } from "./options.ts";

const MINUTE = 60_000;

/** For a stretch in which every chosen fault would restart something. */
const NO_FAULT: Fault = { name: "none", inject: ({ lasts }) => lasts() };

export interface Results {
  outcomes: Outcome[];
  /** By process, one after each fault of the last stretch. */
  memory: Record<string, Sample[]>;
  /** Why the run ended early. */
  stuck?: string;
}

export async function soak(
  deployment: Deployment,
  { minutes, seed, faults, out }: Options,
): Promise<Results> {
  const random = new Random(seed);
  const results: Results = { outcomes: [], memory: {} };
  const trials = await Trials.begin(deployment, (minutes + 5 * faults.length) * MINUTE);

  async function run(fault: Fault): Promise<void> {
    results.stuck = fault.name;
    const outcome = await trials.run(fault, random.fork(fault.name));
    results.outcomes.push(outcome);
    // So that a run can be looked into while it goes on.
    deployment.saveLogs(out);
    console.log(`${outcome.startedAt.toISOString().slice(11, 19)} ${describeOutcome(outcome)}`);
    if (outcome.breaches[0]) console.log(`  the first: ${outcome.breaches[0].what}`);
  }
  function* shuffledUntil(deadline: number, choice: Fault[]): Iterable<Fault> {
    for (;;) {
      for (const fault of random.shuffled(choice)) {
        if (performance.now() >= deadline) return;
        yield fault;
      }
    }
  }

  const [start, third] = [performance.now(), (minutes * MINUTE) / 3];
  const gentle = faults.filter(({ restarts }) => !restarts);
  try {
    for (const fault of faults) await run(fault);
    for (const fault of shuffledUntil(start + 2 * third, faults)) await run(fault);
    for (const fault of shuffledUntil(performance.now() + third, gentle.length > 0 ? gentle : [NO_FAULT])) {
      await run(fault);
      for (const service of deployment.services)
        results.memory[service.name] = [...(results.memory[service.name] ?? []), await sample(service)];
    }
    return { ...results, stuck: undefined };
  } catch (error) {
    const breaches = trials.traffic.takeBreaches().map(({ what }) => what);
    return { ...results, stuck: [`${results.stuck}: ${error}`, ...breaches.slice(0, 5)].join("\n") };
  } finally {
    await trials.traffic.stop();
  }
}
