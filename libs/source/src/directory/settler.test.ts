import { expect, test } from "vitest";
import { parseFile } from "../manifests/parse-file.ts";
import { documents, service } from "../testing/files.ts";
import type { Reading } from "./scanner.ts";
import { Settler } from "./settler.ts";

let writes = 0;
const written = (text: string): Reading => ({
  parsed: parseFile("f", Buffer.from(text)),
  stamp: `${writes++}`,
});

/** Gives a function that shows the settler some files at a time, and returns the names that it believes in. */
function settlerOf(files: Record<string, Reading>) {
  const settler = new Settler(100);
  const at = (now: number, readings: Record<string, Reading>) => {
    settler.update(new Map(Object.entries(readings)), now);
    const records = [...settler.files.values()].flatMap(({ entries }) => entries.map(({ record }) => record));
    return records.map(({ ref, refusal }) => ref.name + (refusal ? "!" : "")).join(" ");
  };
  at(0, files);
  return at;
}

const whole = documents(service("a"), service("b"));

test("believes an addition at once", () => {
  expect(settlerOf({ f: written(service("a")) })(1, { f: written(whole) })).toBe("a b");
});

test.each<[string, Record<string, Reading>, string]>([
  ["gone", {}, ""],
  ["without objects", { f: written("---\n") }, ""],
  ["shorter", { f: written(documents(service("a"))) }, "a"],
  ["partly invalid", { f: written(documents(service("a"), service("b", "x"))) }, "a b!"],
  ["cut in mid-line", { f: written(documents(whole, service("c", 8080)).slice(0, -3)) }, "a b c"],
])("believes a file that is %s only when it stays so", (_, files, outcome) => {
  const at = settlerOf({ f: written(whole) });
  expect([at(10, files), at(109, files), at(110, files)]).toEqual(["a b", "a b", outcome]);
});

test("a file caught without objects in one save after another is never believed", () => {
  const at = settlerOf({ f: written(whole) });
  for (let now = 0; now < 5000; now += 150) expect(at(now, { f: written("---\n") })).toBe("a b");
});

test("a removal waits for another file in mid-save, but not for ever", () => {
  const at = settlerOf({ f: written(service("a")), g: written(service("b")) });
  expect([0, 500, 1000].map((now) => at(now, { g: written("---\n") }))).toEqual(["a b", "a b", "b"]);
});
