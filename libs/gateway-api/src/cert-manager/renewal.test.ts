import type { Certificate, SealedSecret } from "@chancery/model";
import { expect, test } from "vitest";
import { renewalAdvice } from "./renewal.ts";

const DAY = 86_400_000;

function adviceOn(spec: Partial<Certificate["spec"]>, issuedForMs?: number): string[] {
  const certificate = {
    notBefore: new Date(0).toISOString(),
    notAfter: new Date(issuedForMs ?? 0).toISOString(),
  };
  const issued = issuedForMs === undefined ? undefined : ({ certificate } as SealedSecret);
  return renewalAdvice({ spec } as Certificate, issued).map(({ message }) => message);
}

test.each([
  [{ renewBefore: "360h" }, undefined, /^spec\.renewBefore: .* only 15 days .* at least 30 days/],
  [{ renewBefore: "719h59m0s" }, undefined, /only 29\.9 days/],
  [{ renewBefore: "696h", duration: "8760h" }, undefined, /only 29 days .* at least 30 days/],
  [{ renewBefore: "1.5h", duration: "24h" }, undefined, /only 1\.5 hours .* at least 8 hours/],
  [{ renewBeforePercentage: 10 }, undefined, /^spec\.renewBeforePercentage: .* only 9 days/],
  [{ renewBefore: "240h", duration: "240h0m1s" }, 45 * DAY, /only 10 days .* at least 15 days/],
])("%j, issued for %s ms, renews late", (spec, issuedForMs, words) => {
  expect(adviceOn(spec, issuedForMs)).toEqual([expect.stringMatching(words)]);
});

test.each([
  ["the default", {}, undefined],
  ["30 days", { renewBefore: "720h" }, undefined],
  ["a third of a shorter life", { renewBefore: "8h", duration: "24h" }, undefined],
  ["a third of what the issuer gave, less a second", { renewBefore: "360h" }, 45 * DAY - 1000],
  ["a third of a backdated life", { renewBefore: "360h" }, 45 * DAY + 3_600_000],
  ["a third, as nearly as a percentage can say it", { renewBeforePercentage: 33 }, undefined],
  ["a margin beyond the life, which cert-manager drops", { renewBefore: "360h" }, 6 * DAY],
  ["what is not a duration", { renewBefore: "15d" }, undefined],
])("%s is in time", (_, spec, issuedForMs) => {
  expect(adviceOn(spec, issuedForMs)).toEqual([]);
});
