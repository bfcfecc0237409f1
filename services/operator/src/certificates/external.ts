import { coversHost } from "@chancery/certs";
import type { TLSCertificate } from "@chancery/model";
import type { Objects } from "@chancery/source";
import { SECRET } from "../object-types.ts";
import { secretOf } from "./certificate-secret.ts";
import type { Finding } from "./finding.ts";
import { heldIn } from "./held.ts";

/** Judges a Secret that someone else writes. */
export async function inspectExternal(
  objects: Pick<Objects, "get">,
  certificate: TLSCertificate,
): Promise<Finding> {
  const name = secretOf(certificate);
  const described = `Secret ${name.namespace}/${name.name}`;
  const secret = await objects.get(SECRET, name);
  if (!secret) return { held: undefined, progress: `Waiting for ${described}` };

  const { held, fault } = heldIn(secret);
  if (!held) return { held, failure: { reason: "SecretRefused", message: `${described}: ${fault}` } };
  if (Date.parse(held.notAfter) <= Date.now()) {
    const message = `${described} expired at ${held.notAfter}; have its issuer renew it`;
    return { held, failure: { reason: "Expired", message } };
  }
  const lacking = certificate.spec.dnsNames.filter((host) => !coversHost(held.names, host));
  if (lacking.length === 0) return { held };
  const message = `${described} does not cover ${lacking.join(", ")}; reissue it, or change spec.dnsNames`;
  return { held, isOutdated: true, failure: { reason: "NamesNotCovered", message } };
}
