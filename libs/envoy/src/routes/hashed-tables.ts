// A port's hosts spread over a fixed set of route tables. A header picks the scope, and a scope names one table.
import { ANY_HOST, type Site } from "@chancery/gateway-api";
import { encode, pack } from "@chancery/proto";
import { MESSAGE_OF, type RenderedResource, resourceKey } from "@chancery/xds";
import { ADS } from "../ads.ts";
import { bare, type Fragment, join } from "../fragment.ts";
import type { Routing } from "../listeners/connection-manager.ts";
import { hashedTableName, listenerName } from "../names.ts";
import { HASH_OF_REQUEST, HOST_HASHES, hashesWithin } from "./host-hash.ts";
import { movedHost } from "./misdirected.ts";
import { encodeHost } from "./route-table.ts";

export interface HashedTable {
  readonly name: string;
  readonly secure: boolean;
}

const SCOPE_HEADER = "x-chancery-scope";

const namesOf = (port: number, hashes: readonly string[]) =>
  hashes.map((hash) => hashedTableName(port, hash));

export const hashedTablesOf = ({ port, secure }: Pick<Site, "port" | "secure">): HashedTable[] =>
  namesOf(port, HOST_HASHES).map((name) => ({ name, secure }));

/** The names of the tables that must hold a host. */
export const tablesHolding = ({ port, hostname }: Pick<Site, "port" | "hostname">): string[] =>
  namesOf(port, hashesWithin(hostname));

/** The header is set before anything reads it, whatever the client sent. All ports share one set of scopes. */
export const routingByHash = (port: number): Routing => ({
  fields: {
    scoped_routes: {
      name: listenerName(port),
      scope_key_builder: { fragments: [{ header_value_extractor: { name: SCOPE_HEADER, index: 0 } }] },
      rds_config_source: ADS,
      scoped_rds: { scoped_rds_config_source: ADS },
    },
    early_header_mutation_extensions: [
      {
        name: "scope",
        typed_config: pack("envoy.extensions.http.early_header_mutation.header_mutation.v3.HeaderMutation", {
          mutations: [
            {
              append: {
                header: { key: SCOPE_HEADER, value: hashedTableName(port, HASH_OF_REQUEST) },
                append_action: "OVERWRITE_IF_EXISTS_OR_ADD",
              },
            },
          ],
        }),
      },
    ],
  },
  // The tables too, so that a refused listener is traced to the objects in them.
  dependsOn: namesOf(port, HOST_HASHES).flatMap((name) => [
    resourceKey({ type: "scopes", name }),
    resourceKey({ type: "routes", name }),
  ]),
});

export const renderScope = ({ name }: HashedTable): RenderedResource => ({
  type: "scopes",
  name,
  body: encode(MESSAGE_OF.scopes, {
    name,
    route_configuration_name: name,
    key: { fragments: [{ string_key: name }] },
  }),
  dependsOn: [resourceKey({ type: "routes", name })],
  origins: [],
});

export function renderHashedTable(
  { name, secure }: HashedTable,
  hosts: readonly Fragment[],
): RenderedResource {
  const head = encode(MESSAGE_OF.routes, {
    name,
    ignore_port_in_host_matching: true,
    request_headers_to_remove: [SCOPE_HEADER],
  });
  // A host that gets a chain of its own leaves connections behind on the shared one, which is not drained.
  const others = secure ? [bare(encodeHost(movedHost([ANY_HOST])))] : [];
  return { type: "routes", name, ...join([bare(head), ...hosts, ...others]) };
}
