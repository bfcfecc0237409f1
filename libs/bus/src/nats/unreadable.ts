import { NewerFormat } from "@chancery/proto";
import type { Logger } from "@chancery/telemetry";

/** For a follower, to which what it has not read is unknown. */
export function readOrSkip<T>(subject: string, log: Logger, read: () => T): T | undefined {
  try {
    return read();
  } catch (err) {
    log.warn({ err, subject }, "skipped a message that cannot be read");
    return undefined;
  }
}

/** For whoever replaces what is missing. Damage counts as missing, and a newer release's message is thrown. */
export function readOrRefuse<T>(subject: string, log: Logger, read: () => T): T | undefined {
  try {
    return read();
  } catch (err) {
    if (err instanceof NewerFormat) throw err;
    log.warn({ err, subject }, "skipped a message that cannot be read");
    return undefined;
  }
}
