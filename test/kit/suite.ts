import { describe, test } from "vitest";
import { type Need, unmet } from "./needs.ts";

/**
 * A `describe` that needs real servers. Without them it is skipped loudly, or with CI=true fails.
 * Write the needs as a literal list: that is how `npm test` learns what to fetch.
 */
export function suite(name: string, needs: readonly Need[], body: () => void): void {
  const advice = unmet(needs).join("; ");
  if (!advice) {
    describe(name, body);
  } else if (process.env.CI === "true") {
    test(name, () => {
      throw new Error(`CI skips no suite, and ${advice}`);
    });
  } else {
    // Reporters may hide what goes through the console.
    process.stderr.write(`\n!!! SKIPPED "${name}": ${advice}\n`);
    test.skip(name, () => {});
  }
}
