import { admit, hashOf, type PublishedRecord, type SealedSecret } from "@chancery/model";
import type { ObjectWrite } from "../graph.ts";

export * from "../../../../test/kit/manifests.ts";

/** A manifest, as a watcher would publish it. Any Secret passes, with its `tls.crt` as its chain, and so does any CA. */
export function write(manifest: object, cluster = "east"): ObjectWrite {
  const admission = admit(manifest, "refuse");
  if (admission.outcome !== "read") throw new Error(`Not admitted: ${JSON.stringify(admission)}`);
  const { ref, object } = admission.record;
  if (object?.kind === "ConfigMap") {
    const { kind, metadata, written } = object;
    const certificates = written ? [Buffer.from(written.reveal()).toString()] : [];
    return { cluster, ref, record: { ref, object: { kind, metadata, certificates, warnings: [] } } };
  }
  const { stringData } = manifest as { stringData?: Record<string, string> };
  const record =
    object?.kind === "Secret"
      ? { ref, object: sealed(object.metadata, stringData?.["tls.crt"] ?? "") }
      : (admission.record as PublishedRecord);
  return { cluster, ref, record };
}

const sealed = (metadata: SealedSecret["metadata"], chain: string): SealedSecret => ({
  kind: "Secret",
  metadata,
  certificate: {
    chain,
    serial: hashOf(chain),
    names: [],
    keyType: "P-256",
    notBefore: "2026-01-01T00:00:00Z",
    notAfter: "2126-01-01T00:00:00Z",
    warnings: [],
  },
  sealedKey: { keyId: "test", jwe: `sealed key of ${chain}` },
});

export function secret(qualifiedName: string, chain = "first chain"): object {
  const [name, namespace = "default"] = qualifiedName.split("/").reverse();
  return {
    apiVersion: "v1",
    kind: "Secret",
    metadata: { namespace, name },
    stringData: { "tls.crt": chain },
  };
}

export const deletion = (of: ObjectWrite): ObjectWrite => ({ ...of, record: undefined });

/** A refusal of the object's next form, with or without this one to stand in for it. */
export function refusal(
  { cluster, ref, record }: ObjectWrite,
  standIn: "with stand-in" | "alone",
): ObjectWrite {
  const refused = { field: "some.field", message: "is wrong; put it right", generation: 9 };
  return {
    cluster,
    ref,
    record: { ref, refusal: refused, object: standIn === "alone" ? undefined : record?.object },
  };
}
