export { decode, encode, type Message, type MessageName, pack, typeUrlOf } from "./codec.ts";
export { type Json, toJson } from "./json.ts";
