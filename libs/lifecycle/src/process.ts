import type { Logger } from "@chancery/telemetry";
import type { Stoppable } from "./service.ts";

const STOP_DEADLINE_MS = 10_000;

/** Holds on to a part, to be stopped with the process. */
export type Own = <Part extends Stoppable>(part: Part) => Part;

/**
 * Starts a process's parts, waits for a signal, lets them drain, and stops them in reverse order, in bounded time.
 * If starting fails, what had started is stopped before the error is passed on.
 */
export async function runUntilSignalled(log: Logger, start: (own: Own) => Promise<void>): Promise<void> {
  const parts: Stoppable[] = [];
  const signalled = nextSignal();
  // Before the logger's own listener, which writes out what it has been handed.
  process.prependListener("exit", () => log.flush());
  try {
    await start((part) => {
      parts.push(part);
      return part;
    });
    log.info({ signal: await signalled }, "stopping");
    // A second signal is someone who will not wait.
    await Promise.race([Promise.allSettled(parts.map((part) => part.drain?.())), nextSignal()]);
  } finally {
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise((resolve) => {
      timer = setTimeout(resolve, STOP_DEADLINE_MS, "late");
    });
    if ((await Promise.race([stopInTurn(parts.reverse(), log), late])) === "late") {
      log.warn(`not every part stopped within ${STOP_DEADLINE_MS / 1000} s`);
    }
    clearTimeout(timer);
  }
}

function nextSignal(): Promise<string> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => resolve(signal));
  });
}

async function stopInTurn(parts: readonly Stoppable[], log: Logger): Promise<void> {
  for (const part of parts) await part.stop().catch((err) => log.warn({ err }, "cannot stop cleanly"));
}
