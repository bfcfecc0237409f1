import { createLogger } from "@chancery/telemetry";

/** A logger for a part that runs in this process, and what it has said. */
export function capturedLog() {
  const lines: string[] = [];
  return {
    log: createLogger("info", { write: (line) => void lines.push(line) }),
    text: () => lines.join(""),
    warnings: () => lines.filter((line) => line.includes('"level":"warn"')),
  };
}
