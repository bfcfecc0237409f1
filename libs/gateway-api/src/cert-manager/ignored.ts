// cert-manager passes over a listener with no more than a line in its log, and the certificate never comes.
import type { Certificate, Gateway, Listener, ListenerSet } from "@chancery/model";

type Parent = Gateway | ListenerSet;

/** The Certificates in the parent's namespace that write the Secret of this name. */
type CertificatesOf = (secretName: string) => readonly Certificate[];

function unqualified({ hostname, tls }: Listener): string | undefined {
  if (tls?.mode === "Passthrough") return "its tls.mode is not Terminate";
  if (!hostname) return "it has no hostname; give it one, or write a Certificate yourself";
  return tls?.certificateRefs.length ? undefined : "it has no tls.certificateRefs; name a Secret";
}

function unissued({ kind, metadata }: Parent, secret: string, certificates: readonly Certificate[]) {
  const [first] = certificates;
  if (!first) {
    const support =
      kind === "Gateway" ? "gatewayAPI.enabled" : "gatewayAPI.enableListenerSet and the ListenerSets gate";
    return `no Certificate writes Secret ${secret}; turn on ${support} in cert-manager and restart it, and check that the watcher may read Certificates`;
  }
  const owners = certificates.flatMap((certificate) => certificate.metadata.ownerReferences);
  if (owners.some((owner) => owner.kind === kind && owner.name === metadata.name)) return undefined;
  const [owner] = first.metadata.ownerReferences;
  const belongs = owner ? `belongs to ${owner.kind} ${owner.name}` : "has no owner";
  return `Certificate ${first.metadata.name} ${belongs}, so it will not follow this listener; delete it, or list the listener in cert-manager.io/ignore-tls-listeners`;
}

function reasonsToIgnore(parent: Parent, listener: Listener, certificatesOf: CertificatesOf): string[] {
  const reason = unqualified(listener);
  if (reason) return [reason];
  return (listener.tls?.certificateRefs ?? []).flatMap(({ group, kind, name, namespace }) => {
    if (kind !== "Secret" || (group !== "" && group !== "core")) return `${kind} ${name} is not a Secret`;
    if (namespace && namespace !== parent.metadata.namespace)
      return `Secret ${namespace}/${name} is in another namespace; write a Certificate there yourself`;
    return unissued(parent, name, certificatesOf(name)) ?? [];
  });
}

/** Warns of each listener that will get no certificate, though its Gateway or ListenerSet asks cert-manager for them. */
export function ignoredListenerAdvice(parent: Parent, certificatesOf: CertificatesOf) {
  const annotations = parent.metadata.annotations ?? {};
  if (!annotations["cert-manager.io/issuer"] && !annotations["cert-manager.io/cluster-issuer"]) return [];
  const skipped = annotations["cert-manager.io/ignore-tls-listeners"]?.split(",").map((name) => name.trim());
  return parent.spec.listeners.flatMap((listener, index) => {
    if (!["HTTPS", "TLS"].includes(listener.protocol) || skipped?.includes(listener.name)) return [];
    return reasonsToIgnore(parent, listener, certificatesOf).map((why) => ({
      reason: "IgnoredByCertManager",
      message: `spec.listeners[${index}]: cert-manager ignores listener ${listener.name}: ${why}`,
    }));
  });
}
