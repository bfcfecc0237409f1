import type { KeyObject } from "node:crypto";
import { Confidential, type SealedSecret } from "@chancery/model";
import { acceptanceOf } from "./acceptance.ts";
import { type Chain, certificatesIn, chainFor, readCertificates } from "./chain.ts";
import { LEAF_CHECKS } from "./checks/index.ts";
import { completenessOf } from "./completeness.ts";
import { hasBrokenSignature } from "./damage.ts";
import { describeLeaf, type Leaf, quotedName } from "./leaf.ts";
import { staplingOf } from "./ocsp/stapling.ts";
import { orCombined } from "./pem.ts";
import { readAnyKey, readPrivateKey } from "./private-key.ts";
import { type Entry, Unusable } from "./unusable.ts";

interface WrittenPair {
  readonly certificate: Uint8Array | undefined;
  readonly key: Uint8Array | undefined;
  /** Never served. It says where a private chain ends. */
  readonly ca?: Uint8Array | undefined;
  /** An OCSP response, as DER. */
  readonly staple?: Uint8Array | undefined;
}

export type KeyPairCheck =
  | {
      readonly ok: true;
      readonly certificate: SealedSecret["certificate"];
      /** PKCS#8 PEM. */
      readonly key: Confidential;
    }
  | { readonly ok: false; readonly entry: Entry; readonly message: string };

const LEAF_NOT_FIRST =
  "tls.crt does not start with the key's certificate; it is served in the right order, but put the leaf first for other programs";

/**
 * Refuses a pair that Envoy would reject, and re-encodes any other, so that Envoy never parses a user's bytes
 * and every way of saving one pair gives the same chain and key. Validity dates are reported, not judged.
 */
export const checkKeyPair = (written: WrittenPair): KeyPairCheck => refusing(() => normalise(written));

/**
 * Only whether the key and a certificate are whole and belong together. It is for files that another program loads,
 * which has its own rules, and to which their order may matter: the chain stays as written.
 */
export const matchKeyPair = (written: WrittenPair): KeyPairCheck =>
  refusing(() => {
    const certificates = readCertificates(orCombined(written.certificate, written.key));
    const key = readAnyKey(orCombined(written.key, written.certificate), certificates);
    const leaf = describeLeaf(chainFor(key, certificates)[0]);
    const facts = { chain: certificates.join(""), keyType: `${key.asymmetricKeyType}`, warnings: [] };
    return { ok: true, certificate: { ...factsOf(leaf), ...facts }, key: exported(key) };
  });

function refusing(check: () => KeyPairCheck): KeyPairCheck {
  try {
    return check();
  } catch (error) {
    if (error instanceof Unusable) return { ok: false, entry: error.entry, message: error.message };
    // OpenSSL decodes some fields only when they are read.
    return { ok: false, entry: "tls.crt", message: "the certificate has a damaged field; reissue it" };
  }
}

const exported = (key: KeyObject) =>
  new Confidential(Buffer.from(key.export({ type: "pkcs8", format: "pem" })));

const factsOf = ({ certificate, alternativeNames, commonName = "" }: Leaf) => ({
  serial: certificate.serialNumber.toLowerCase().padStart(2, "0"),
  names: alternativeNames.length > 0 ? [...alternativeNames] : [commonName],
  notBefore: new Date(certificate.validFrom).toISOString(),
  notAfter: new Date(certificate.validTo).toISOString(),
});

function normalise(written: WrittenPair): KeyPairCheck {
  const certificates = readCertificates(orCombined(written.certificate, written.key));
  const { key, keyType } = readPrivateKey(orCombined(written.key, written.certificate), certificates);
  const chain = chainFor(key, certificates);
  const leaf = describeLeaf(chain[0]);
  for (const check of LEAF_CHECKS) {
    const message = check(leaf);
    if (message) return { ok: false, entry: "tls.crt", message };
  }

  const { reachesRoot, warning } = completenessOf(chain, written.ca);
  if (!reachesRoot) refuseBrokenSignatures(chain, written.ca);
  const { warning: ofStaple, ...stapling } = staplingOf(leaf, chain, written);
  const { warnings: ofAcceptance, ...acceptance } = acceptanceOf(leaf, chain);
  const warnings = [
    certificates[0]?.raw.equals(chain[0].raw) ? undefined : LEAF_NOT_FIRST,
    warning,
    ofStaple,
    ...ofAcceptance,
  ];
  return {
    ok: true,
    certificate: {
      chain: chain.join(""),
      ...factsOf(leaf),
      keyType,
      reachesRoot,
      ...stapling,
      ...acceptance,
      warnings: warnings.filter((text) => text !== undefined),
    },
    key: exported(key),
  };
}

function refuseBrokenSignatures(chain: Chain, ca: Uint8Array | undefined): void {
  const issuers = [...chain, ...certificatesIn(ca)];
  const broken = chain.find((certificate) => hasBrokenSignature(certificate, issuers));
  if (!broken) return;
  const which = `the signature on ${quotedName(broken.subject)}`;
  throw new Unusable("tls.crt", `${which} does not hold, so it or its issuer is damaged; copy them again`);
}
