import protobuf from "protobufjs";

const SCALARS: Record<string, string> = { string: "string", bool: "boolean", bytes: "Uint8Array" };

const nameOf = (type: protobuf.ReflectionObject): string => type.fullName.slice(1);
const identifierOf = (type: protobuf.ReflectionObject): string => nameOf(type).replaceAll(".", "_");

export function* messagesIn(namespace: protobuf.NamespaceBase): Iterable<protobuf.Type> {
  for (const nested of namespace.nestedArray) {
    if (nested instanceof protobuf.Type) yield nested;
    if (nested instanceof protobuf.Namespace) yield* messagesIn(nested);
  }
}

function elementType({ resolvedType, type }: protobuf.Field): string {
  if (resolvedType instanceof protobuf.Enum) {
    const names = Object.keys(resolvedType.values).map((name) => JSON.stringify(name));
    return `(${names.join(" | ")})`;
  }
  return resolvedType ? identifierOf(resolvedType) : (SCALARS[type] ?? "number");
}

function fieldType(field: protobuf.Field): string {
  if (field.map) return `Readonly<Record<string, ${elementType(field)}>>`;
  return field.repeated ? `readonly ${elementType(field)}[]` : elementType(field);
}

/** Our own messages are written whole, and read with their defaults filled in. */
function isAlwaysPresent(field: protobuf.Field): boolean {
  if (!field.fullName.startsWith(".chancery.") || field.partOf) return false;
  return field.repeated || field.map || !(field.resolvedType instanceof protobuf.Type);
}

function interfaceOf(message: protobuf.Type): string {
  const fields = message.fieldsArray
    .filter((field) => !field.declaringField)
    .map((field) => `  readonly ${field.name}${isAlwaysPresent(field) ? "" : "?"}: ${fieldType(field)};\n`);
  // An interface with no members would accept any field.
  const body = fields.join("") || "  readonly [field: string]: never;\n";
  return `export interface ${identifierOf(message)} {\n${body}}\n`;
}

export function declarationsOf(root: protobuf.Root): string {
  const messages = [...messagesIn(root)];
  const byName = messages.map((message) => `  "${nameOf(message)}": ${identifierOf(message)};\n`);
  return `${messages.map(interfaceOf).join("")}export interface Messages {\n${byName.join("")}}\n`;
}
