import { describe, expect, it } from "vitest";
import { Built, changedResources, faults, messageOf } from "../testing/built.ts";
import * as m from "../testing/writes.ts";

const PATH = "/.well-known/acme-challenge/abc";
const challenge = (name: string) => m.acmeChallenge(name, { hostname: "shop.test", token: "abc" });
const redirect = m.httpRoute("redirect", {
  gateway: "web",
  rules: [{ filters: [{ type: "RequestRedirect", requestRedirect: { scheme: "https" } }] }],
});
const ownRoutesOnly = m.httpListener({ allowedRoutes: { namespaces: { from: "Same" } } });
const web = (...listeners: object[]) =>
  m.gateway("web", { listeners, allowedListeners: { namespaces: { from: "All" } } });
const secureSite = (name: string, hostname: string) =>
  m.listenerSet(name, {
    gateway: "default/web",
    listeners: [m.httpsListener({ hostname, secret: "absent" })],
  });

describe("an ACME challenge", () => {
  it("is answered ahead of a redirect, and is not counted as a route", () => {
    const built = new Built(web(m.httpListener()), redirect);
    expect(changedResources(built.apply(challenge("one")))).toEqual(["routes/port-80"]);
    expect(built.table("port-80")).toEqual({ "*": ["/ other"], "shop.test": [`${PATH} 200`, "/ other"] });
    expect(faults(built.status("AcmeChallenge/default/one"))).toEqual([]);
    expect(built.status("Gateway/default/web")?.listeners?.[0]?.attachedRoutes).toBe(1);
  });

  it("goes ahead of an older route for its very path", () => {
    const rules = [{ matches: [{ path: { type: "Exact", value: PATH } }] }];
    const rival = m.createdIn(
      2001,
      m.httpRoute("rival", { gateway: "web", hostnames: ["shop.test"], rules }),
    );
    const built = new Built(web(m.httpListener()), rival, challenge("one"));
    expect(built.table("port-80")["shop.test"]).toEqual([`${PATH} 200`, `${PATH} 500`]);
  });

  it("is answered for the namespace that holds the name's HTTPS listener, before it has a certificate", () => {
    const built = new Built(web(ownRoutesOnly), secureSite("team/shop", "shop.test"), challenge("team/one"));
    expect(built.table("port-80")["shop.test"]).toEqual([`${PATH} 200`]);
  });

  it.each([
    ["no listener admits its namespace", [web(ownRoutesOnly)]],
    [
      "there is no plain listener",
      [web(m.httpsListener({ secret: "absent" })), secureSite("team/shop", "shop.test")],
    ],
    [
      "another namespace holds its name",
      [web(ownRoutesOnly), secureSite("team/wide", "*.test"), secureSite("other/shop", "shop.test")],
    ],
    [
      "a narrower listener that shuts it out owns its name",
      [web(m.httpListener(), { ...ownRoutesOnly, name: "shop", hostname: "shop.test" })],
    ],
  ])("is not answered when %s", (_, objects) => {
    const built = new Built(...objects);
    expect(changedResources(built.apply(challenge("team/one")))).toEqual([]);
    const status = built.status("AcmeChallenge/team/one");
    expect(faults(status)).toEqual(["Accepted=False NoMatchingListener"]);
    expect(messageOf(status, "Accepted")).toMatch(/^spec.hostname: no HTTP listener answers for shop.test/);
  });

  it("is not answered by another cluster's listener", () => {
    const built = new Built(web(m.httpListener()));
    expect(changedResources(built.apply(m.write(challenge("one"), "west")))).toEqual([]);
  });
});
