import { setTimeout as sleep } from "node:timers/promises";
import { callers, type Protocol } from "./callers.ts";
import type { Target } from "./target.ts";

export interface LoadOptions extends Target {
  /** By default all three. */
  protocols?: Protocol[];
  /** Callers per protocol. */
  concurrency?: number;
  /** Milliseconds that a caller rests between requests. */
  pause?: number;
  maxRequests?: number;
  maxDuration?: number;
}

export interface LoadReport {
  /** Requests that were answered, with any status. */
  total: number;
  statuses: Record<number, number>;
  backends: Record<string, number>;
  protocols: Partial<Record<Protocol, number>>;
  /** Failed requests, lasting connections that were closed or drained, and a bound that was reached. */
  errors: string[];
}

export interface Load {
  /** The report so far. */
  readonly report: LoadReport;
  stop(): Promise<LoadReport>;
}

/** Steady light traffic. Resolves once each caller has made a request, so its connections are open. */
export async function startLoad(options: LoadOptions): Promise<Load> {
  const {
    protocols = Object.keys(callers) as Protocol[],
    concurrency = 1,
    pause = 10,
    maxRequests = 200_000,
    maxDuration = 600_000,
    ...target
  } = options;
  const report: LoadReport = { total: 0, statuses: {}, backends: {}, protocols: {}, errors: [] };
  const deadline = performance.now() + maxDuration;
  let sent = 0;
  let stopping = false;

  /** Gives the first request, and then all the rest. */
  function drive(protocol: Protocol) {
    let finished = false;
    const complain = (problem: string) => {
      if (!finished) report.errors.push(`${new Date().toISOString()} ${protocol}: ${problem}`);
    };
    const caller = callers[protocol](target, complain);

    async function callOnce() {
      sent++;
      try {
        const { status, backend } = await caller.call();
        report.total++;
        count(report.statuses, status);
        count(report.protocols, protocol);
        if (backend) count(report.backends, backend);
      } catch (error) {
        complain(String(error));
      }
    }
    async function keepCalling() {
      while (!stopping && sent < maxRequests && performance.now() < deadline) {
        await sleep(pause);
        await callOnce();
      }
      // Otherwise a test would go on to prove that nothing failed under no load.
      if (!stopping) complain("reached maxRequests or maxDuration before it was stopped");
      finished = true;
      caller.close();
    }

    const first = callOnce();
    return { first, rest: first.then(keepCalling) };
  }

  const drivers = protocols.flatMap((protocol) => Array.from({ length: concurrency }, () => drive(protocol)));
  await Promise.all(drivers.map(({ first }) => first));
  return {
    report,
    async stop() {
      stopping = true;
      await Promise.all(drivers.map(({ rest }) => rest));
      return report;
    },
  };
}

function count<Key extends PropertyKey>(counts: Partial<Record<Key, number>>, key: Key): void {
  counts[key] = (counts[key] ?? 0) + 1;
}
