import { admit, parseRecord } from "@chancery/model";
import { describe, expect, it } from "vitest";
import { Built, faults, messageOf } from "../testing/built.ts";
import * as m from "../testing/writes.ts";

const gateway = (spec = {}) => m.gateway("web", { listeners: [m.httpListener()], ...spec });
const rule = (value: string, fields = {}) => ({
  matches: [{ path: { value } }],
  backendRefs: [m.backendRef("a")],
  ...fields,
});
const route = (fields: object) =>
  m.httpRoute("shop", { gateway: "web", rules: [rule("/"), rule("/admin", fields)] });
const filter = (type: string, settings: object) => ({ filters: [{ type, ...settings }] });
const misspeltCors = filter("CORS", { cors: { allowOrigin: ["*"] } });

/** As the builder reads it from a watcher of this release, and from one that passed these fields on unread. */
function asPublished(manifest: { spec?: object }) {
  const { ref, record, cluster } = m.write(manifest);
  return [record.object, { ...record.object, spec: manifest.spec }].map((object) => ({
    cluster,
    ref,
    record: parseRecord(ref, JSON.stringify({ object })),
  }));
}

describe("a rule's", () => {
  it.each([
    ["retry.attempts", { retry: { attempts: "2" } }],
    ["retry", { retry: 3 }],
    ["filters[0].cors.allowOrigin", misspeltCors],
    ["filters[0].urlRewrite.path", filter("URLRewrite", { urlRewrite: { path: "/" } })],
    ["filters[0].requestMirror.backendRef", filter("RequestMirror", { requestMirror: {} })],
    ["backendRefs[0].filters[0].cors.allowOrigin", { backendRefs: [m.backendRef("a", misspeltCors)] }],
  ])("malformed %s closes that rule alone", (field, fields) => {
    for (const published of asPublished(route(fields))) {
      const built = new Built(gateway(), m.service("a"), published);
      expect(built.table("port-80")["*"]).toEqual(["/admin 500", "/ a"]);
      const [parent] = built.status("HTTPRoute/default/shop").parents;
      expect(faults(parent)).toEqual(["PartiallyInvalid=True UnsupportedValue"]);
      expect(messageOf(parent, "PartiallyInvalid")).toContain(`spec.rules[1].${field}: `);
    }
  });

  it("other mistakes still refuse the route, so that a misspelt `matches` catches nothing", () => {
    const { record } = m.write(route({ ...misspeltCors, matches: undefined, matchs: [] }));
    expect(record.refusal.field).toBe("spec.rules[1].matchs");
  });

  it("field that only the API server knows is dropped", () => {
    const { record } = admit(route({ retry: { attempts: 2, newer: true } }), "drop");
    expect(record.object.spec.rules[1]).toMatchObject({
      retry: { attempts: 2 },
      backendRefs: [{ name: "a" }],
    });
  });

  it("name that another has is served, with a warning", () => {
    const rules = ["/a", "/b"].map((path) => rule(path, { name: "same" }));
    const twins = m.httpRoute("shop", { gateway: "web", rules: [...rules, rule("/c"), rule("/d")] });
    const built = new Built(gateway(), m.service("a"), twins);
    expect(built.table("port-80")["*"]).toEqual(["/a a", "/b a", "/c a", "/d a"]);
    expect(built.advice("HTTPRoute/default/shop")).toEqual([
      expect.stringMatching(/^DuplicateRuleName spec.rules\[1\].name: /),
    ]);
  });
});

describe("a Gateway", () => {
  it.each([
    ["addresses[0]", { addresses: ["192.0.2.1"] }],
    ["infrastructure.annotations.internal", { infrastructure: { annotations: { internal: true } } }],
    ["addresses", { addresses: "192.0.2.1", infrastructure: [] }],
  ])("with malformed %s is served, and says so", (field, spec) => {
    for (const published of asPublished(gateway(spec))) {
      const built = new Built(published);
      expect(built.names("listener")).toEqual(["port-80"]);
      expect(faults(built.status("Gateway/default/web"))).toEqual(["Accepted=False Invalid"]);
      expect(messageOf(built.status("Gateway/default/web"), "Accepted")).toContain(`spec.${field}: `);
    }
  });

  it("with malformed parameters is not", () => {
    expect(new Built(gateway({ infrastructure: { parametersRef: "x" } })).names("listener")).toEqual([]);
  });
});
