import { expect, onTestFinished, test, vi } from "vitest";
import { askingPrometheus, withCanaries } from "./prometheus.ts";

test("a node id cannot end the string or the pattern that it is put in", () => {
  expect(withCanaries('up{pod=~"$canaries"}', ["web-1", '"} or $&.'])).toBe(
    String.raw`up{pod=~"web-1|\\x{22}\\x{7d}\\x{20}or\\x{20}\\x{24}\\x{26}\\x{2e}"}`,
  );
});

test.each(["plain", "pässword", "pa€s"])("the password %s is sent as UTF-8", async (password) => {
  const empty = { status: "success", data: { resultType: "vector", result: [] } };
  const fetch = vi.spyOn(globalThis, "fetch").mockResolvedValue(Response.json(empty));
  onTestFinished(() => fetch.mockRestore());
  await askingPrometheus(new URL(`http://sre:${password}@127.0.0.1`))("up");
  const { authorization } = fetch.mock.calls[0][1].headers;
  expect(Buffer.from(authorization.slice("Basic ".length), "base64").toString()).toBe(`sre:${password}`);
});
