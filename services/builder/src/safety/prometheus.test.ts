import { expect, test } from "vitest";
import { withCanaries } from "./prometheus.ts";

test("a node id cannot end the string or the pattern that it is put in", () => {
  expect(withCanaries('up{pod=~"$canaries"}', ["web-1", '"} or $&.'])).toBe(
    String.raw`up{pod=~"web-1|\\x{22}\\x{7d}\\x{20}or\\x{20}\\x{24}\\x{26}\\x{2e}"}`,
  );
});
