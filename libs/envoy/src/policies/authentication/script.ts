import { type Message, pack } from "@chancery/proto";
import type { RouteFilter } from "../../filters/route-filters.ts";

type Value = Message<"google.protobuf.Value">;

/** Lua that is the same for every policy, so that a proxy loads it once. */
export interface Script {
  readonly id: string;
  readonly source: string;
}

export const text = (stringValue: string): Value => ({ stringValue });

export const setOf = (names: readonly string[]): Value => ({
  structValue: { fields: Object.fromEntries(names.map((name) => [name, { boolValue: true }])) },
});

/** What a user wrote reaches the script only as data, in `settings`. */
export const running = (name: string, script: Script, settings: Record<string, Value>): RouteFilter => ({
  name,
  typed_config: pack("envoy.extensions.filters.http.lua.v3.Lua", {
    default_source_code: { inline_string: script.source },
    filter_context: { fields: settings },
    shared_vm_id: script.id,
    // A changed header must not move the request to a rule whose guards it has not passed.
    clear_route_cache: { value: false },
  }),
});
