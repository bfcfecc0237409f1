import { nameIn, pathOf } from "../input/parse.ts";
import type { Context } from "./context.ts";
import type { Options } from "./options.ts";
import { list } from "./values.ts";

const NAME = /^[\w-]{1,256}$/;
const PLAIN_TEXT = /^[ -#%-~]{0,4096}$/;
const MOST_EDITS = 16;

/** By name, in lower case. As in nginx, an empty value removes the header. */
export type Headers = Readonly<Record<string, string>>;

export interface HeaderEdits {
  readonly request: Headers;
  readonly response: Headers;
}

/** `room` is how many it may add to a filter, which takes 16 in all. */
function fromConfigMap(source: Options, key: string, room: number, { ingress, inventory }: Context): Headers {
  const written = source.text(key);
  if (written === undefined) return {};
  const name = pathOf(nameIn(ingress.namespace, written));
  const data = inventory.configMaps.get(name)?.data;
  if (!data) source.block(key, `Its headers are left out; add ConfigMap ${name} to the input`);

  const entries = Object.entries(data ?? {}).map(
    ([header, value]) => [header.toLowerCase(), value.trim()] as const,
  );
  const kept = entries
    .filter(([header, value]) => NAME.test(header) && header !== "host" && PLAIN_TEXT.test(value))
    .sort()
    .slice(0, Math.max(0, room));
  const lost = entries.filter((entry) => !kept.includes(entry)).map(([header]) => header);
  if (lost.length > 0)
    source.block(
      key,
      `Left out: ${lost.sort().join(", ")}. A route sets up to ${MOST_EDITS} headers, with no nginx variables`,
    );
  return Object.fromEntries(kept);
}

export function readHeaderEdits(context: Context, rewrites: boolean): HeaderEdits {
  const { options, config } = context;
  const prefix = options.text("x-forwarded-prefix");
  const sendsPrefix = prefix !== undefined && rewrites && PLAIN_TEXT.test(prefix);
  if (prefix && !rewrites) options.convert("x-forwarded-prefix", "It has no effect without rewrite-target");
  else if (prefix && !sendsPrefix)
    options.block("x-forwarded-prefix", "It is left out; write it with no nginx variable");
  // nginx clears Proxy, which a CGI program would take for HTTP_PROXY. The other is Envoy's own addition.
  const own = {
    proxy: "",
    "x-envoy-external-address": "",
    ...(sendsPrefix && { "x-forwarded-prefix": prefix }),
  };

  const hidden = (config.get("hide-headers", list) ?? []).filter((name) => NAME.test(name));
  const room = MOST_EDITS - 1;
  if (hidden.length > room) config.block("hide-headers", `Only the first ${room} are hidden`);
  const showsServer = config.text("allow-backend-server-header") === "true";
  const removed = [...hidden.slice(0, room), ...(showsServer ? [] : ["server"])];
  const custom = fromConfigMap(options, "custom-headers", MOST_EDITS - removed.length, context);
  const added = fromConfigMap(
    config,
    "add-headers",
    MOST_EDITS - removed.length - Object.keys(custom).length,
    context,
  );
  return {
    request: {
      ...own,
      ...fromConfigMap(config, "proxy-set-headers", MOST_EDITS - Object.keys(own).length, context),
    },
    response: { ...Object.fromEntries(removed.map((name) => [name.toLowerCase(), ""])), ...added, ...custom },
  };
}
