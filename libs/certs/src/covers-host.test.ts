import { expect, test } from "vitest";
import { coversHost } from "./index.ts";

test.each([
  ["shop.test", "shop.test", true],
  ["SHOP.test", "shop.TEST.", true],
  ["shop.test", "www.shop.test", false],
  ["*.shop.test", "www.shop.test", true],
  ["*.shop.test", "shop.test", false],
  ["*.shop.test", "a.www.shop.test", false],
  ["w*.shop.test", "www.shop.test", false],
  ["*.shop.test", "*.shop.test", true],
  ["www.shop.test", "*.shop.test", true],
  ["*.eu.shop.test", "*.shop.test", true],
  ["shop.test", "*.shop.test", false],
  ["workshop.test", "*.shop.test", false],
  ["*.test", "*.shop.test", false],
])("a certificate for %s on a listener for %s: %s", (name, host, covered) => {
  expect(coversHost(["other.example", name], host)).toBe(covered);
});
