import protojson from "protobufjs/ext/protojson.js";
import { type MessageName, reflect } from "./codec.ts";

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** The form in which Envoy reads and documents a message: `Any` unpacked, durations as "5s". */
export function toJson(name: MessageName, bytes: Uint8Array): Json {
  const type = reflect(name);
  return protojson.toJson(type, type.decode(bytes));
}
