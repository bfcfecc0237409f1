import type { Message } from "@chancery/proto";
import { status } from "@grpc/grpc-js";
import { CallError } from "./call-error.ts";

type NodeMatcher = Message<"envoy.type.matcher.v3.NodeMatcher">;

const MAX_MATCHERS = 100;

/** Tests a node id. It passes if any matcher takes it, or if there is none. */
export function nodeFilter(matchers: readonly NodeMatcher[]): (id: string) => boolean {
  if (matchers.length > MAX_MATCHERS)
    throw new CallError(status.INVALID_ARGUMENT, `node_matchers: give at most ${MAX_MATCHERS}`);
  const tests = matchers.map(testOf);
  return (id) => tests.length === 0 || tests.some((test) => test(id));
}

function testOf({ node_id = { prefix: "" }, node_metadatas = [] }: NodeMatcher): (id: string) => boolean {
  const fold = (text: string) => (node_id.ignore_case ? text.toLowerCase() : text);
  const [exact, prefix, suffix, part] = [node_id.exact, node_id.prefix, node_id.suffix, node_id.contains].map(
    (text) => text && fold(text),
  );
  if (node_metadatas.length === 0) {
    if (exact !== undefined) return (id) => fold(id) === exact;
    if (prefix !== undefined) return (id) => fold(id).startsWith(prefix);
    if (suffix !== undefined) return (id) => fold(id).endsWith(suffix);
    if (part !== undefined) return (id) => fold(id).includes(part);
  }
  throw new CallError(
    status.INVALID_ARGUMENT,
    "node_matchers: match node_id by exact, prefix, suffix or contains",
  );
}
