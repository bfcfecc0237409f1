import { expect, test } from "vitest";
import { Shares } from "./shares.ts";

test("a party is owed the newest places of the largest, until the two are even", () => {
  const shares = new Shares<number>();
  for (const place of [1, 2, 3, 4, 5]) shares.add("large", place);
  shares.add("small", 6);
  expect(shares.owedTo("large")).toBeUndefined();

  for (const place of [5, 4]) {
    expect(shares.owedTo("small")).toBe(place);
    shares.delete("large", place);
    shares.add("small", place);
  }
  expect([shares.owedTo("small"), shares.owedTo("large")]).toEqual([undefined, undefined]);
});
