import { check, withoutNulls } from "@chancery/model";
import { z } from "zod";

export interface Name {
  readonly namespace: string;
  readonly name: string;
}

export const pathOf = ({ namespace, name }: Name): string => (namespace ? `${namespace}/${name}` : name);

/** The input cannot be understood, so nothing may be written: what was not read might be an access rule. */
export class InputError extends Error {
  /** Where in the manifest, if one is at fault. */
  readonly at: { readonly manifest: unknown; readonly field: string } | undefined;

  constructor(message: string, at?: InputError["at"]) {
    super(message);
    this.at = at;
  }
}

/** People leave out the quotes that Kubernetes wants around `true` and `60`. */
export const text = z.union([z.string(), z.number(), z.boolean()], "must be text").transform(String);

export const texts = z.record(z.string(), text).default({});

export const metadata = z.object({
  name: z.string().min(1),
  namespace: z.string().default(""),
  labels: texts,
  annotations: texts,
});

const identity = z.object({ kind: z.string(), metadata: metadata.pick({ name: true, namespace: true }) });

/** Throws an `InputError` that names the object, the field and the cure. */
export function parse<T>(schema: z.ZodType<T>, manifest: unknown): T {
  const result = check(schema, withoutNulls(manifest), "refuse");
  if (result.ok) return result.value;
  const { field, message } = result.refusal;
  const known = identity.safeParse(withoutNulls(manifest)).data;
  const object = known ? `${known.kind} ${pathOf(known.metadata)}: ` : "";
  throw new InputError(`${object}${field || "the document"}: ${message}`, { manifest, field });
}

/** Reads `namespace/name`, or a bare name in the given namespace. */
export function nameIn(namespace: string, written: string): Name {
  const slash = written.indexOf("/");
  return slash < 0
    ? { namespace, name: written }
    : { namespace: written.slice(0, slash), name: written.slice(slash + 1) };
}
