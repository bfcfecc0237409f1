// Prints a TLS Secret with a new certificate for the demo, from an authority that is then forgotten.
import { createAuthority, issueLeaf } from "@chancery/certs";

const lifetimeDays = 365;
const authority = await createAuthority({ name: "Chancery demo", lifetimeDays });
const { certificate, key } = await issueLeaf(authority, { names: ["demo.localhost"], lifetimeDays });

const secret = {
  apiVersion: "v1",
  kind: "Secret",
  metadata: { name: "demo-tls" },
  type: "kubernetes.io/tls",
  stringData: {
    "tls.crt": certificate,
    "tls.key": Buffer.from(key.reveal()).toString(),
    "ca.crt": authority.certificate,
  },
};
console.log(JSON.stringify(secret, null, 2));
