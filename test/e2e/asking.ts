import { expect } from "vitest";
import { eventually, runChancery, startChancery } from "../kit/index.ts";

/** The commands that ask the console at `url`. Lines are left unbroken, so that patterns can match them. */
export function askingAt(url) {
  const options = { env: { CHANCERY_CONSOLE: url, COLUMNS: "1000" } };
  const run = (...args) => runChancery(args, options);
  return {
    run,
    start: (...args) => startChancery(args, options),
    async json(...args) {
      const { status, stdout, stderr } = await run(...args, "-o", "json");
      expect(status, stderr).toBeLessThan(2);
      return { status, answer: JSON.parse(stdout) };
    },
    async cannotRun(args, message) {
      const { status, stdout, stderr } = await run(...args);
      expect(stderr).toMatch(/^error: .*\n$/);
      expect(stderr).toMatch(message);
      expect([status, stdout]).toEqual([2, ""]);
    },
    /** Runs a command until it prints this, since reports trail what they report. */
    until: (args, pattern) =>
      eventually(
        async () => {
          const result = await run(...args);
          expect(result.stdout + result.stderr).toMatch(pattern);
          return result;
        },
        { interval: 250 },
      ),
  };
}
