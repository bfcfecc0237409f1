import { expect, test } from "vitest";
import { readObject } from "./read-object.ts";
import { service, writeFiles } from "./testing/files.ts";

const named = (name) => ({ kind: "Service", namespace: "default", name });

test("reads one object of a directory, and tells a missing one from one that may be in a broken file", async () => {
  const dir = writeFiles({ "sub/a.yaml": service("a") });
  expect(await readObject({ dir }, named("b"))).toBeUndefined();

  writeFiles({ "broken.yaml": "kind: [" }, dir);
  expect(await readObject({ dir }, named("a"))).toMatchObject({
    file: "sub/a.yaml",
    object: { kind: "Service" },
  });
  await expect(readObject({ dir }, named("b"))).rejects.toThrow(
    /Service default\/b may be in .* broken.yaml/,
  );
});

const VALID = `00-${"a".repeat(32)}-${"b".repeat(16)}-00`;

test.each([
  [VALID, VALID],
  ["junk", undefined],
  [7, undefined],
  [VALID.replaceAll("a", "0"), undefined],
  [VALID.replaceAll("b", "0"), undefined],
])("reads the traceparent annotation %s as %s", async (written, read) => {
  const annotated = service("a").replace(
    "spec:",
    `  annotations: { chancery.dev/traceparent: ${written} }\nspec:`,
  );
  const { refusal, traceparent } = await readObject({ dir: writeFiles({ "a.yaml": annotated }) }, named("a"));
  expect([refusal, traceparent]).toEqual([undefined, read]);
});
