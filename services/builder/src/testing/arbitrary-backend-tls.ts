import fc from "fast-check";
import * as m from "./writes.ts";

const name = fc.constantFrom("a", "b", "other/a");
const localName = fc.constantFrom("a", "a", "b");

const target = fc
  .tuple(
    fc.constantFrom(
      { group: "", kind: "Service" },
      { group: "multicluster.x-k8s.io", kind: "ServiceImport" },
    ),
    localName,
    fc.constantFrom(undefined, undefined, "http"),
  )
  .map(([kind, name, sectionName]) => ({ ...kind, name, sectionName }));

const authorities = fc.oneof(
  fc.constant({ wellKnownCACertificates: "System" }),
  fc.array(localName, { maxLength: 2 }).map((names) => ({
    caCertificateRefs: names.map((name) => ({ group: "", kind: "ConfigMap", name })),
  })),
);

const policy = fc
  .tuple(name, fc.array(target, { minLength: 1, maxLength: 2 }), authorities, fc.constantFrom(2020, 2021))
  .map(([name, targetRefs, authorities, year]) =>
    m.createdIn(
      year,
      m.backendTlsPolicy(name, {
        service: "",
        targetRefs,
        validation: { hostname: "a.test", ...authorities },
      }),
    ),
  );

const bundle = fc
  .tuple(name, fc.constantFrom("first CA", "second CA", ""))
  .map(([name, pem]) => m.caBundle(name, pem));

const presentingGateway = localName.map((secret) =>
  m.gateway("a", {
    listeners: [m.httpListener()],
    tls: { backend: { clientCertificateRef: { name: secret } } },
  }),
);

/** The manifests that decide on TLS to backends. */
export const arbitraryBackendTls = fc.oneof(policy, policy, bundle, bundle, presentingGateway);
