import { Conflict } from "@chancery/source";
import { RemoteFailure } from "../remote/remote-failure.ts";
import { solverOf } from "./solvers/index.ts";
import type { Ledger } from "./stored/ledger.ts";
import type { Surroundings } from "./surroundings.ts";

const RETRY_MS = 5 * 60_000;
const PATIENCE_MS = 7 * 86_400_000;

/** Withdraws the proofs that no order needs. A failure holds up nothing else. Gives when to try again. */
export async function withdrawLeftovers(
  ledger: Ledger,
  surroundings: Surroundings,
): Promise<number | undefined> {
  const { log, signal, now } = surroundings;
  // A CA may reuse an authorization, and the order's proof is then the very same.
  if (ledger.record.order?.proofs) return undefined;

  for (const leftover of ledger.record.leftovers) {
    if (leftover.retryAt > now()) continue;
    const leftovers = ledger.record.leftovers.filter((other) => other !== leftover);
    try {
      await solverOf(leftover.proofs, surroundings).withdraw();
    } catch (err) {
      if (signal.aborted || err instanceof Conflict) throw err;
      const isAbandoned = now() > leftover.since + PATIENCE_MS;
      const asked = err instanceof RemoteFailure ? err.retryAt : undefined;
      if (!isAbandoned) leftovers.push({ ...leftover, retryAt: Math.max(asked ?? 0, now() + RETRY_MS) });
      log.warn({ err }, isAbandoned ? "gave up withdrawing an ACME proof" : "cannot withdraw an ACME proof");
    }
    await ledger.save({ leftovers });
  }
  return earliest(...ledger.record.leftovers.map(({ retryAt }) => retryAt));
}

export function earliest(...times: (number | undefined)[]): number | undefined {
  const given = times.filter((time) => time !== undefined);
  return given.length > 0 ? Math.min(...given) : undefined;
}
