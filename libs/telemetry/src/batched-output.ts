import { destination } from "pino";

/** Long enough for the change that a line tells of to have reached the proxies. */
const WAIT_MS = 25;
const ROUTINE = '{"level":"info"';

/**
 * Standard output, for JSON lines. A write wakes two threads and the reader, so routine lines wait, and share one.
 * Call the logger's `flush` before the process ends.
 */
export function batchedOutput(): { write(line: string): void; flush(): void } {
  const output = destination();
  let waiting = "";
  let timer: NodeJS.Timeout | undefined;
  function flush(): void {
    clearTimeout(timer);
    if (waiting) output.write(waiting);
    [waiting, timer] = ["", undefined];
  }
  return {
    flush,
    write(line) {
      waiting += line;
      if (line.startsWith(ROUTINE)) timer ??= setTimeout(flush, WAIT_MS);
      else flush();
    },
  };
}
