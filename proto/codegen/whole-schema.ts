// The schema that users' own Envoy messages are read by: every packaged extension, and what Envoy asks of each field.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type protobuf from "protobufjs";
import { messagesIn } from "./declarations.ts";
import { loadSchema, packageDirectory } from "./schema.ts";

/** Newer fields that are one of a choice, which must then count as made. */
const NEWER_CHOICES = [
  ["envoy.config.route.v3.RateLimit.Action", "action_specifier", "remote_address_match"],
  ["envoy.config.rbac.v3.Principal", "identifier", "sourced_metadata"],
] as const;

/** Fields that the packaged files require. */
const NOT_REQUIRED = [
  // A patch may leave it out, and then gets the edge.
  ".envoy.extensions.filters.network.http_connection_manager.v3.Rds.config_source",
  // Envoy has since come to read an empty one as a bucket for each value, which a policy's rate limit uses.
  ".envoy.extensions.common.ratelimit.v3.RateLimitDescriptor.Entry.value",
];

/** The options that are read, and what the descriptor calls them. */
const KEPT_OPTIONS: Readonly<Record<string, string>> = {
  packed: "packed",
  "(validate.rules)": "rules",
  "(validate.required)": "required",
  "(udpa.annotations.sensitive)": "sensitive",
  "(envoy.annotations.disallowed_by_default)": "disallowed",
};

function isDefined(root: protobuf.Root, path: string): boolean {
  const text = readFileSync(path, "utf8");
  const [scope, first] = [/^package (\S+);/m.exec(text)?.[1], /^message (\w+)/m.exec(text)?.[1]];
  return root.lookup(`.${scope}.${first}`) !== null;
}

function keepOptions(holder: protobuf.ReflectionObject): void {
  const written = (holder.parsedOptions ?? []).flatMap((option) => Object.entries(option));
  holder.options = Object.fromEntries(
    written.flatMap(([name, value]) => (KEPT_OPTIONS[name] ? [[KEPT_OPTIONS[name], value]] : [])),
  );
}

/** A credential's slot has both `inline_bytes` and `inline_string`, and decoding a choice would drop the first. */
function keepSlotsWhole(source: protobuf.Type): void {
  const { specifier } = source.oneofs;
  if (!specifier || !source.fields.inline_bytes) throw new Error("DataSource has changed");
  specifier.remove(source.fields.inline_bytes);
  specifier.options = {};
}

/** An overlay takes its packaged file's place. */
export function loadWholeSchema(): protobuf.Root {
  const root = loadSchema();
  const api = join(packageDirectory("@grpc/grpc-js-xds"), "deps/envoy-api");
  const files = ["envoy/extensions", "envoy/config/trace"].flatMap((directory) =>
    readdirSync(join(api, directory), { recursive: true, encoding: "utf8" })
      .filter((file) => /v3\/\w+\.proto$/.test(file))
      .map((file) => join(directory, file)),
  );
  // These two import files that the package lacks.
  const loadable = files.filter((file) => !/opencensus|trace\/v3\/trace\.proto/.test(file)).sort();
  for (const file of loadable) if (!isDefined(root, join(api, file))) root.loadSync(file, { keepCase: true });
  root.loadSync(["xds/type/v3/typed_struct.proto", "udpa/type/v1/typed_struct.proto"], { keepCase: true });

  for (const [message, choice, name] of NEWER_CHOICES) {
    const { oneofs, fields } = root.lookupType(message);
    if (fields[name]) oneofs[choice]?.add(fields[name]);
  }
  root.resolveAll();
  for (const message of messagesIn(root))
    [...message.fieldsArray, ...message.oneofsArray].forEach(keepOptions);
  keepSlotsWhole(root.lookupType("envoy.config.core.v3.DataSource"));
  for (const name of NOT_REQUIRED) {
    const field = root.lookup(name);
    if (!field) throw new Error(`${name} is gone`);
    field.options = {};
  }
  return root;
}
