import { z } from "zod";
import { CATALOG, KINDS, type KindInfo } from "../../libs/model/src/index.ts";

type Schema = z.core.JSONSchema.JSONSchema;

export const ownKinds = () =>
  KINDS.flatMap((kind) => {
    const { definition, ...info }: KindInfo = CATALOG[kind];
    return definition ? [{ kind, ...info, ...definition }] : [];
  });

/** As a user writes it, and in the subset of OpenAPI that Kubernetes calls structural. */
export function openApiOf(schema: z.ZodType): Schema {
  return z.toJSONSchema(schema, {
    target: "openapi-3.0",
    io: "input",
    override({ jsonSchema }) {
      // The API server refuses or prunes unknown fields by itself.
      if (jsonSchema.properties) delete jsonSchema.additionalProperties;
      // It would drop this, and a second manager that applies the same file would then conflict with the first.
      if (Object.keys(jsonSchema.properties ?? {}).length === 0) delete jsonSchema.properties;
      delete jsonSchema.propertyNames;
      // A string with several patterns.
      for (const part of jsonSchema.allOf ?? []) delete part.type;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      // These patterns are zod's own, and not all are RE2.
      if (jsonSchema.format) delete jsonSchema.pattern;
    },
  });
}

export const crds = () =>
  ownKinds().map(
    ({ kind, group, versions, plural, namespaced, summary, shortNames, spec, status, columns }) => ({
      apiVersion: "apiextensions.k8s.io/v1",
      kind: "CustomResourceDefinition",
      metadata: { name: `${plural}.${group}` },
      spec: {
        group,
        names: { kind, plural, singular: kind.toLowerCase(), shortNames, categories: ["chancery"] },
        scope: namespaced ? "Namespaced" : "Cluster",
        versions: versions.map((name, index) => ({
          name,
          served: true,
          storage: index === 0,
          subresources: status && { status: {} },
          additionalPrinterColumns: [
            ...columns,
            { name: "Age", type: "date", jsonPath: ".metadata.creationTimestamp" },
          ],
          schema: {
            openAPIV3Schema: {
              description: summary,
              type: "object",
              required: spec.safeParse(undefined).success ? undefined : ["spec"],
              properties: { spec: openApiOf(spec), status: status && openApiOf(status) },
            },
          },
        })),
      },
    }),
  );
