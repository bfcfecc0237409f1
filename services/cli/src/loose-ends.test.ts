import { admit } from "@chancery/model";
import { expect, it } from "vitest";
import * as m from "../../../test/kit/manifests.ts";
import { looseEndsIn } from "./loose-ends.ts";

const gateway = [m.gatewayClass(), m.gateway("web", { listeners: [m.httpListener()] })];

it.each([
  [{ name: "web" }, []],
  [{ group: "", kind: "Service", name: "mesh" }, []],
  [{ kind: "ListenerSet", name: "web" }, [": ListenerSet default/web is not in the input"]],
  [{ kind: "gateway", name: "web" }, ['.kind: "gateway" cannot be a parent']],
])("a route's parent %j leaves %j", (parent, expected) => {
  const route = m.tcpRoute("db", { parentRefs: [parent], backend: "db" });
  const records = [...gateway, route].map((manifest) => admit(manifest, "refuse").record);
  expect(looseEndsIn(records).map(({ message }) => message)).toEqual(
    expected.map((text) => expect.stringContaining(`TCPRoute default/db: spec.parentRefs[0]${text}`)),
  );
});
