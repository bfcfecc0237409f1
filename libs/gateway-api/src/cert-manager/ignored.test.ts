import { admit, type Certificate, type Gateway } from "@chancery/model";
import { expect, test } from "vitest";
import { manifests } from "../../../../test/kit/index.ts";
import { ignoredListenerAdvice } from "./ignored.ts";

const ASKS = { "cert-manager.io/cluster-issuer": "letsencrypt" };
const OURS = { kind: "Gateway", name: "web" };

const https = (fields = {}) => manifests.httpsListener({ hostname: "a.test", secret: "a", ...fields });
const gatewayWith = (...listeners: object[]) => manifests.gateway("web", { listeners });

function read(manifest: ReturnType<typeof gatewayWith>, metadata: object) {
  const admission = admit({ ...manifest, metadata: { ...manifest.metadata, ...metadata } }, "drop");
  return admission.outcome === "read" ? admission.record.object : undefined;
}

/** `owners` are those of the one Certificate, if there is one. */
function adviceOn(parent: ReturnType<typeof gatewayWith>, owners?: object[], annotations: object = ASKS) {
  const certificate = read(manifests.certManagerCertificate("a", { secretName: "a" }), {
    ownerReferences: owners,
  });
  const certificatesOf = (secret: string) => (owners && secret === "a" ? [certificate as Certificate] : []);
  return ignoredListenerAdvice(read(parent, { annotations }) as Gateway, certificatesOf).map(
    ({ message }) => message,
  );
}

test.each([
  ["it has no hostname", https({ hostname: undefined }), [OURS]],
  ["tls.mode is not Terminate", { ...https(), protocol: "TLS", tls: { mode: "Passthrough" } }, [OURS]],
  ["Secret other/a is in another namespace", https({ secret: "other/a" }), [OURS]],
  [
    "ConfigMap a is not a Secret",
    { ...https(), tls: { certificateRefs: [{ kind: "ConfigMap", name: "a" }] } },
    [OURS],
  ],
  ["turn on gatewayAPI.enabled", https(), undefined],
  ["Certificate a has no owner", https(), []],
  ["Certificate a belongs to Ingress web", https(), [{ kind: "Ingress", name: "web" }]],
])("a listener is ignored: %s", (why, listener, owners) => {
  const [message, ...others] = adviceOn(gatewayWith(manifests.httpListener(), listener), owners);
  expect(message).toMatch(/^spec\.listeners\[1\]: cert-manager ignores listener https: /);
  expect(message).toContain(why);
  expect(others).toEqual([]);
});

test("a ListenerSet needs a switch of its own", () => {
  const set = manifests.listenerSet("web", { gateway: "web", listeners: [https()] });
  expect(adviceOn(set)).toEqual([expect.stringContaining("gatewayAPI.enableListenerSet")]);
  expect(adviceOn(set, [{ kind: "ListenerSet", name: "web" }])).toEqual([]);
});

test("nothing is said of a listener that is followed, left out on purpose, or never offered", () => {
  const gateway = gatewayWith(https());
  expect(adviceOn(gateway, [OURS])).toEqual([]);
  expect(adviceOn(gateway, [], { ...ASKS, "cert-manager.io/ignore-tls-listeners": "old,https" })).toEqual([]);
  expect(adviceOn(gateway, [], { other: "annotation" })).toEqual([]);
});
