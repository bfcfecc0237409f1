export { decode, encode, type Message, type MessageName, pack, typeUrlOf } from "./codec.ts";
export { inFormat, NewerFormat } from "./format.ts";
export { type Json, toJson } from "./json.ts";
export * as raw from "./raw/index.ts";
export { splitFields } from "./split.ts";
