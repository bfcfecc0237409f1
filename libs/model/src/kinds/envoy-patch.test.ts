import { expect, test } from "vitest";
import { envoyPatch } from "../../../../test/kit/manifests.ts";
import { admit } from "../admit.ts";

const deep = JSON.parse(`${"[".repeat(9_000)}${"]".repeat(9_000)}`);

test.each([
  [{ op: "add", path: "/a" }, "value", "is required by add; add it"],
  [{ op: "remove", path: "/a", value: 1 }, "value", "means nothing to remove; remove it"],
  [{ op: "move", path: "/a" }, "from", "is required by move; add it"],
  [{ op: "copy", path: "/a", from: "/b" }, "op", "must be one of add, remove, replace, move, test"],
  [{ op: "remove", path: "a.b" }, "path", 'write a JSON Pointer, such as "/connect_timeout"'],
  [{ op: "remove", path: "/__proto__/a" }, "path", "names no field; correct it"],
  [{ op: "add", path: "/a", value: deep }, "value", "is nested more than 64 deep; flatten it"],
])("a bad operation (%#) is refused, and only the patch's targets are kept", (operation, field, message) => {
  const manifest = envoyPatch("p", { patches: [{ type: "Cluster", operations: [operation] }] });
  const { record } = admit(manifest, "refuse");
  expect(record.refusal).toEqual({ field: `spec.patches[0].operations[0].${field}`, message });
  expect(Object.keys(record.object.spec)).toEqual(["targetRefs"]);
});
