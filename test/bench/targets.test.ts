import { expect, test } from "vitest";
import { parseOptions } from "./options.ts";
import { percentile } from "./percentile.ts";
import { judge } from "./targets.ts";

const run = (hosts, secret, route) => ({
  subject: "chancery",
  hosts,
  latency: { secret: { p50: secret }, route: { p50: route } },
});

test("the largest size may take twice as long as the smallest, and no more", () => {
  expect(judge([run(10, 8, 10), run(300, 99, 99), run(5000, 16, 21)])).toMatchObject([
    { target: "secret: p50 at 5000 hosts over p50 at 10", ratio: 2, met: true },
    { target: "route: p50 at 5000 hosts over p50 at 10", ratio: 2.1, met: false },
  ]);
});

test("one size alone is compared with nothing", () => {
  expect(judge([run(10, 8, 10)])).toEqual([]);
});

test("percentiles go by nearest rank", () => {
  const values = Array.from({ length: 300 }, (_, index) => 300 - index);
  expect([50, 99, 100].map((rank) => percentile(values, rank))).toEqual([150, 297, 300]);
});

test("sizes are put in order, and a bad flag is named", () => {
  expect(parseOptions(["--sizes", "300,10,300"]).sizes).toEqual([10, 300]);
  expect(() => parseOptions(["--samples", "0"])).toThrow(/--samples.*at least 1/);
  expect(() => parseOptions(["--scenarios", "nope"])).toThrow(/choose from secret,route,endpoints/);
});
