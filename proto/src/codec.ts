import protobuf from "protobufjs";
import { descriptor } from "./generated/descriptor.ts";
import type { Messages } from "./generated/messages.ts";
import { Utf8Writer } from "./writer.ts";

export type MessageName = keyof Messages;

/** A message as a plain object: enums by name, 64-bit integers as numbers. */
export type Message<Name extends MessageName> = Messages[Name];

export const TYPE_URL_PREFIX = "type.googleapis.com/";

let root: protobuf.Root | undefined;
const types = new Map<string, protobuf.Type>();

export function reflect(name: string): protobuf.Type {
  let type = types.get(name);
  if (!type) {
    root ??= protobuf.Root.fromJSON(JSON.parse(descriptor));
    type = root.lookupType(name);
    types.set(name, type);
  }
  return type;
}

export const typeUrlOf = (name: MessageName): string => TYPE_URL_PREFIX + name;

/** Map entries are written in insertion order, so sort them first wherever the bytes are hashed. */
export function encode<Name extends MessageName>(name: Name, message: NoInfer<Message<Name>>): Uint8Array {
  const type = reflect(name);
  return type.encode(type.fromObject(message), new Utf8Writer()).finish();
}

export function decode<Name extends MessageName>(name: Name, bytes: Uint8Array): Message<Name> {
  const type = reflect(name);
  const ours = name.startsWith("chancery.");
  const message = type.toObject(type.decode(bytes), { enums: String, longs: Number, defaults: ours });
  return (ours ? withoutNulls(message) : message) as Message<Name>;
}

/** Wraps a message as a `google.protobuf.Any`. */
export function pack<Name extends MessageName>(
  name: Name,
  message: NoInfer<Message<Name>>,
): Message<"google.protobuf.Any"> {
  return { type_url: typeUrlOf(name), value: encode(name, message) };
}

/** protobufjs gives null as the default of a nested message, where the generated types say undefined. */
function withoutNulls(message: Record<string, unknown>): Record<string, unknown> {
  for (const [field, value] of Object.entries(message)) {
    if (value === null) delete message[field];
    else if (typeof value === "object" && !ArrayBuffer.isView(value)) {
      withoutNulls(value as Record<string, unknown>);
    }
  }
  return message;
}
