import { keyOf } from "@chancery/model";
import { beforeEach, expect, test } from "vitest";
import { manifests } from "../../../test/kit/index.ts";
import { Selection } from "./selection.ts";
import { gatewayOf, recordOf } from "./testing/watched.ts";

const secrets = ["a", "b", "vault/c"].map((name) => manifests.tlsSecret(name, { cert: "cert", key: "key" }));
const grantTo = (kind) =>
  manifests.referenceGrant("vault/grant", { from: { kind, namespace: "default" }, to: { kind: "Secret" } });
let selection;

/** The Secrets that these changes publish (+) and withdraw (-). */
function apply(upserts, deletions = []) {
  const changes = new Map([
    ...upserts.map((manifest) => [keyOf(recordOf(manifest).ref), recordOf(manifest)]),
    ...deletions.map((manifest) => [keyOf(recordOf(manifest).ref), undefined]),
  ]);
  return [...selection.apply(changes)]
    .filter(([key]) => key.startsWith("Secret/"))
    .map(([key, observed]) => (observed ? "+" : "-") + key.split("/")[2])
    .sort();
}

beforeEach(() => {
  selection = new Selection();
  expect(apply([manifests.gatewayClass(), ...secrets])).toEqual([]);
});

test("a new reference publishes an old Secret, and withdraws the one that it replaces", () => {
  expect(apply([gatewayOf("a")])).toEqual(["+a"]);
  expect(apply([gatewayOf("b")])).toEqual(["+b", "-a"]);
  expect(apply([], [gatewayOf("b")])).toEqual(["-b"]);
});

test("only a class of ours lets a Secret out", () => {
  expect(apply([gatewayOf("a", { gatewayClassName: "other" })])).toEqual([]);
  expect(apply([manifests.gatewayClass("other", { controllerName: "example.test/other" })])).toEqual([]);
  expect(apply([manifests.gatewayClass("other")])).toEqual(["+a"]);
  expect(apply([], [manifests.gatewayClass("other")])).toEqual(["-a"]);
});

test("a Secret of another namespace needs a grant to its referrer's kind", () => {
  expect(apply([gatewayOf("vault/c"), grantTo("ListenerSet")])).toEqual([]);
  expect(apply([grantTo("Gateway")])).toEqual(["+c"]);
  expect(apply([], [grantTo("Gateway")])).toEqual(["-c"]);
});

test("a ListenerSet counts while its Gateway is ours, and a Secret stays until its last referrer goes", () => {
  const listeners = [manifests.httpsListener({ secret: "b" })];
  expect(apply([manifests.listenerSet("more", { gateway: "web", listeners })])).toEqual([]);
  expect(apply([gatewayOf("b")])).toEqual(["+b"]);
  expect(apply([gatewayOf("a")])).toEqual(["+a"]);
  expect(apply([], [gatewayOf("a")])).toEqual(["-a", "-b"]);
});

test("a refused Gateway keeps the Secrets of its last accepted form, and gets no others", () => {
  apply([gatewayOf("a")]);
  expect(apply([gatewayOf("b", { gatewayClassName: 7 })])).toEqual([]);
  expect(apply([gatewayOf("b")])).toEqual(["+b", "-a"]);
});
