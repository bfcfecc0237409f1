import { Confidential, type SealedSecret } from "@chancery/model";
import { type Chain, certificatesIn, chainFor, readCertificates } from "./chain.ts";
import { LEAF_CHECKS } from "./checks/index.ts";
import { completenessOf } from "./completeness.ts";
import { hasBrokenSignature } from "./damage.ts";
import { describeLeaf, quotedName } from "./leaf.ts";
import { staplingOf } from "./ocsp/stapling.ts";
import { orCombined } from "./pem.ts";
import { readPrivateKey } from "./private-key.ts";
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
export function checkKeyPair(written: WrittenPair): KeyPairCheck {
  try {
    return normalise(written);
  } catch (error) {
    if (error instanceof Unusable) return { ok: false, entry: error.entry, message: error.message };
    // OpenSSL decodes some fields only when they are read.
    return { ok: false, entry: "tls.crt", message: "the certificate has a damaged field; reissue it" };
  }
}

function normalise(written: WrittenPair): KeyPairCheck {
  const certificates = readCertificates(orCombined(written.certificate, written.key));
  const { key, keyType } = readPrivateKey(orCombined(written.key, written.certificate), certificates);
  const chain = chainFor(key, certificates);
  const leaf = describeLeaf(chain[0]);
  for (const check of LEAF_CHECKS) {
    const message = check(leaf);
    if (message) return { ok: false, entry: "tls.crt", message };
  }

  const { alternativeNames, commonName = "", certificate } = leaf;
  const { reachesRoot, warning } = completenessOf(chain, written.ca);
  if (!reachesRoot) refuseBrokenSignatures(chain, written.ca);
  const { warning: ofStaple, ...stapling } = staplingOf(leaf, chain, written);
  const warnings = [
    certificates[0]?.raw.equals(certificate.raw) ? undefined : LEAF_NOT_FIRST,
    warning,
    ofStaple,
  ];
  return {
    ok: true,
    certificate: {
      chain: chain.join(""),
      serial: certificate.serialNumber.toLowerCase().padStart(2, "0"),
      names: alternativeNames.length > 0 ? [...alternativeNames] : [commonName],
      keyType,
      notBefore: new Date(certificate.validFrom).toISOString(),
      notAfter: new Date(certificate.validTo).toISOString(),
      reachesRoot,
      ...stapling,
      warnings: warnings.filter((text) => text !== undefined),
    },
    key: new Confidential(Buffer.from(key.export({ type: "pkcs8", format: "pem" }))),
  };
}

function refuseBrokenSignatures(chain: Chain, ca: Uint8Array | undefined): void {
  const issuers = [...chain, ...certificatesIn(ca)];
  const broken = chain.find((certificate) => hasBrokenSignature(certificate, issuers));
  if (!broken) return;
  const which = `the signature on ${quotedName(broken.subject)}`;
  throw new Unusable("tls.crt", `${which} does not hold, so it or its issuer is damaged; copy them again`);
}
