import { z } from "zod";
import { apiVersionsOf, CATALOG, type KindInfo } from "./kinds/catalog.ts";
import { OTHER_KINDS } from "./kinds/other-kinds.ts";
import { EXPERIMENTAL_GROUP } from "./kinds/references.ts";
import { dnsLabel, dnsName } from "./names.ts";
import { GATEWAY_GROUP, KINDS, type ObjectRef } from "./ref.ts";
import { check } from "./validation.ts";

export type Identity =
  | { readonly outcome: "identified"; readonly ref: ObjectRef; readonly wrongApiVersion?: string }
  /** Some other kind. The warning is for kinds that a user may expect Chancery to act on. */
  | { readonly outcome: "ignored"; readonly warning?: string }
  /** There is no telling which object was meant. */
  | { readonly outcome: "unidentified"; readonly field: string; readonly message: string };

const typeMeta = z.object({ apiVersion: z.string(), kind: z.string() });

const objectMeta = z.object({
  metadata: z.object({ name: dnsName, namespace: z.union([z.literal(""), dnsLabel]).optional() }),
});

/** To ignore a misspelt kind would be to delete the object that it was. */
function otherKind(group: string, kind: string): Identity {
  const others = OTHER_KINDS.get(group);
  // A list that has items was unpacked before it came here.
  if (!others || kind.endsWith("List") || others.unrelated.includes(kind)) return { outcome: "ignored" };
  const [written, ours] = [JSON.stringify(kind), `Chancery reads ${KINDS.join(", ")}`];
  if (others.unsupported.includes(kind)) {
    return { outcome: "ignored", warning: `kind ${written} is not supported; ${ours}` };
  }
  const message = `${group || "the core API"} has no kind ${written}; check its spelling (${ours})`;
  return { outcome: "unidentified", field: "kind", message };
}

export function identify(manifest: unknown): Identity {
  const type = check(typeMeta, manifest, "drop");
  if (!type.ok) return { outcome: "unidentified", ...type.refusal };
  const { apiVersion, kind: written } =
    type.value.kind === "XListenerSet" && type.value.apiVersion.startsWith(`${EXPERIMENTAL_GROUP}/`)
      ? { apiVersion: `${GATEWAY_GROUP}/v1`, kind: "ListenerSet" }
      : type.value;

  // Istio has a Gateway and Knative a Service. A near miss of the Gateway API's group is a typo, though.
  const [group = ""] = apiVersion.split("/");
  const mayBeOurs =
    !group.includes(".") || group.endsWith(".k8s.io") || /^(gateway\.networking|chancery)\./.test(group);

  // The core API's group is written as its version alone.
  const stated = /^v\d/.test(group) ? "" : group;
  const letters = written.normalize("NFKC").replace(/\W/g, "").toLowerCase();
  const kind = KINDS.find((known) => {
    const info: KindInfo = CATALOG[known];
    return (
      known.toLowerCase() === letters &&
      (info.group === stated || (mayBeOurs && !info.advisory && !info.incidental))
    );
  });
  if (!kind && !mayBeOurs) return { outcome: "ignored" };
  if (!kind) return otherKind(stated, written);
  if (kind !== written) return { outcome: "unidentified", field: "kind", message: `write it as ${kind}` };

  const meta = check(objectMeta, manifest, "drop");
  const known = apiVersionsOf(kind);
  const { incidental }: KindInfo = CATALOG[kind];
  if (incidental && !(meta.ok && known.includes(apiVersion))) return { outcome: "ignored" };
  if (!meta.ok) return { outcome: "unidentified", ...meta.refusal };
  const { name, namespace } = meta.value.metadata;
  const ref = { kind, namespace: CATALOG[kind].namespaced ? namespace || "default" : "", name };

  if (known.includes(apiVersion)) return { outcome: "identified", ref };
  return { outcome: "identified", ref, wrongApiVersion: `${kind} has no such version; use ${known[0]}` };
}
