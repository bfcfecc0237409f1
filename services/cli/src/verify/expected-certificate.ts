import type { X509Certificate } from "node:crypto";
import { certificatesIn, isChainComplete, isRoot } from "@chancery/certs";
import type { SealedSecret } from "@chancery/model";
import type { SourcedRecord } from "@chancery/source";

export interface ExpectedCertificate {
  /** `NAMESPACE/NAME`, after `CLUSTER/` if several are read. */
  readonly secret: string;
  readonly serial: string;
  readonly names: readonly string[];
  readonly isRsa: boolean;
  /** The leaf, and each one's issuer for as far as the Secret has them. */
  readonly chain: readonly X509Certificate[];
  readonly isComplete: boolean;
  readonly notForServers: boolean;
}

export function certificateOf(
  secret: string,
  { certificate }: SealedSecret,
  written: SourcedRecord["object"],
  roots: readonly X509Certificate[],
): ExpectedCertificate {
  const all = certificatesIn(certificate.chain);
  const firstStray = all.findIndex((issuer, index) => all[index - 1]?.checkIssued(issuer) === false);
  const bundle = certificatesIn(written?.kind === "Secret" ? written.data["ca.crt"]?.reveal() : undefined);
  // An intermediate that lies beside its root in ca.crt is one that clients are not sent.
  const anchors = bundle.some(isRoot) ? bundle.filter(isRoot) : bundle;
  return {
    secret,
    serial: certificate.serial,
    names: certificate.names,
    isRsa: all[0]?.publicKey.asymmetricKeyType === "rsa",
    chain: firstStray < 0 ? all : all.slice(0, firstStray),
    isComplete: isChainComplete(all, [...roots, ...anchors, ...all.filter(isRoot)]),
    notForServers: certificate.notForServers ?? false,
  };
}
