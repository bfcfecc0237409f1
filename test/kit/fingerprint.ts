import { createHash, X509Certificate } from "node:crypto";

/** Of a certificate's key, as `chancery certs block` takes it. */
export const fingerprintOf = ({ cert }: { cert: string }): string =>
  createHash("sha256")
    .update(new X509Certificate(cert).publicKey.export({ type: "spki", format: "der" }))
    .digest("hex");
