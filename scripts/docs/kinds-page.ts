import { openApiOf, ownKinds } from "./crds.ts";

type Schema = ReturnType<typeof openApiOf>;

const cell = (text: string) => text.replaceAll("|", "\\|");

function typeOf({ type, enum: values, items }: Schema): string {
  if (values) return values.map((value) => `\`${value}\``).join(", ");
  return type === "array" ? `list of ${typeOf(items as Schema)}` : String(type);
}

function* rowsOf(path: string, schema: Schema): Iterable<string> {
  for (const [name, field] of Object.entries(schema.properties ?? {}) as [string, Schema][]) {
    const written = JSON.stringify(field.default);
    const byDefault = written && !["{}", "[]"].includes(written) ? `\`${written}\`` : "";
    const need = schema.required?.includes(name) && path.startsWith("spec") ? "required" : byDefault;
    yield `| \`${path}.${name}\` | ${cell(typeOf(field))} | ${need} | ${cell(field.description ?? "")} |`;
    if (field.type !== "array") yield* rowsOf(`${path}.${name}`, field);
    else if (name !== "conditions") yield* rowsOf(`${path}.${name}[]`, field.items as Schema);
  }
}

export function kindsPage(): string {
  const sections = ownKinds().flatMap(({ kind, namespaced, summary, spec, status }) => [
    `## ${kind}\n`,
    `${summary}.${namespaced ? "" : " It has no namespace."}\n`,
    "| Field | Type | Default | Meaning |\n|---|---|---|---|",
    ...rowsOf("spec", openApiOf(spec)),
    ...(status ? rowsOf("status", openApiOf(status)) : []),
    "",
  ]);
  const introduction =
    "Chancery's own kinds are in `chancery.dev/v1alpha1`. Install them with `kubectl apply -f deploy/crds`.\n" +
    "This page and the CRDs are generated from the schemas by `npm run docs`.\n";
  return ["# Kinds\n", introduction, ...sections].join("\n");
}
