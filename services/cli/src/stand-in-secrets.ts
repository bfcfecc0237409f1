import { issueSelfSigned } from "@chancery/certs";
import { admit, keyOf, modeOf, namesOf, type SourceRecord, secretNameOf } from "@chancery/model";

/** For each Secret that the operator has yet to write, one with the same names. */
export async function standInSecretsFor(records: readonly SourceRecord[]): Promise<SourceRecord[]> {
  const keys = new Set(records.map(({ ref }) => keyOf(ref)));
  const standIns = [];
  for (const { ref, object } of records) {
    if (object?.kind !== "TLSCertificate" || modeOf(object) === "External") continue;
    const metadata = { namespace: ref.namespace, name: secretNameOf(object) };
    const key = keyOf({ kind: "Secret", ...metadata });
    if (keys.has(key)) continue;
    keys.add(key);

    // A listener may have an RSA and an ECDSA certificate. Any size shows that, and large keys are slow to make.
    const keyType = object.spec.keyType.startsWith("RSA") ? "RSA 2048" : object.spec.keyType;
    const issued = await issueSelfSigned({ names: namesOf(object), keyType, lifetimeDays: 1 });
    const stringData = {
      "tls.crt": issued.certificate,
      "tls.key": Buffer.from(issued.key.reveal()).toString(),
    };
    const admission = admit(
      { apiVersion: "v1", kind: "Secret", type: "kubernetes.io/tls", metadata, stringData },
      "refuse",
    );
    if (admission.outcome === "read") standIns.push(admission.record);
  }
  return standIns;
}
