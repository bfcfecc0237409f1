import { expect, test } from "vitest";
import { ApiError } from "./api-client.ts";
import { Backoff } from "./backoff.ts";
import { DEFAULT_TUNING } from "./tuning.ts";

const { minBackoffMs, maxBackoffMs, maxRedialMs } = DEFAULT_TUNING;
const refused = Object.assign(new Error("connect ECONNREFUSED"), { code: "ECONNREFUSED" });
const answered = (code: number, details = {}) => new ApiError("GET", "/api/v1/secrets", { code, details });

function afterMany(error: Error) {
  const backoff = new Backoff(DEFAULT_TUNING);
  return { backoff, longest: Math.max(...Array.from({ length: 50 }, () => backoff.after(error))) };
}

test("a server that is away is tried often, and is not kept waiting when it returns with an expired watch", () => {
  const { backoff, longest } = afterMany(refused);
  expect(longest).toBeLessThanOrEqual(maxRedialMs);
  expect(backoff.isStillAway).toBe(true);
  expect(backoff.after(answered(410))).toBeLessThanOrEqual(minBackoffMs);
  expect(backoff.isStillAway).toBe(false);
});

test("a server that keeps failing is spared, until it works again", () => {
  const { backoff, longest } = afterMany(answered(500));
  expect(longest).toBeGreaterThanOrEqual(maxBackoffMs / 2);
  backoff.reset();
  expect(backoff.after(answered(500))).toBeLessThanOrEqual(minBackoffMs);
});

test("a server gets the wait that it asks for, up to the limit", () => {
  const backoff = new Backoff(DEFAULT_TUNING);
  expect(backoff.after(answered(429, { retryAfterSeconds: 3 }))).toBe(3000);
  expect(backoff.after(answered(429, { retryAfterSeconds: 3600 }))).toBe(maxBackoffMs);
});
