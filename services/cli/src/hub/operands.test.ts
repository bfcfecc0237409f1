import { expect, test } from "vitest";
import { durationIn, percentIn } from "../values.ts";
import { objectIn, traceIdIn } from "./operands.ts";

test.for([
  ["secret/shop/tls", { kind: "Secret", namespace: "shop", name: "tls" }],
  ["HTTPROUTES/a/b", { kind: "HTTPRoute", namespace: "a", name: "b" }],
  ["gatewayclass/edge", { kind: "GatewayClass", namespace: "", name: "edge" }],
])("%s names an object", ([text, ref]) => expect(objectIn(text)).toEqual(ref));

test.for([
  ["tls", "write KIND/NAMESPACE/NAME"],
  ["pod/a/b", "one of Namespace, Secret"],
  ["secret/tls", "write Secret/NAMESPACE/NAME"],
  ["secret//tls", "write Secret/NAMESPACE/NAME"],
  ["secret/../tls", "write Secret/NAMESPACE/NAME"],
  ["secret/a/b/c", "write Secret/NAMESPACE/NAME"],
  ["gatewayclass/a/b", "has no namespace"],
])("%s does not", ([text, cure]) => expect(() => objectIn(text)).toThrow(cure));

test("a trace id may come in its traceparent", () => {
  const id = "0af7651916cd43dd8448eb211c80319c";
  expect([id.toUpperCase(), `00-${id}-b7ad6b7169203331-01`, id.slice(1)].map(traceIdIn)).toEqual([
    id,
    id,
    undefined,
  ]);
});

test("durations and percentages need their units", () => {
  expect(["500ms", "1.5s", "1m30s"].map((text) => durationIn("--timeout", text))).toEqual([
    500, 1500, 90_000,
  ]);
  for (const text of ["", "60", "0s", "-1s", "1s later", "25h"])
    expect(() => durationIn("--timeout", text)).toThrow("--timeout");
  expect(percentIn("--share", "99.5%")).toBe(99.5);
  for (const text of ["0.9", "0%", "101%", "all"])
    expect(() => percentIn("--share", text)).toThrow("--share");
});
