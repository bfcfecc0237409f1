import type { Context } from "./context.ts";
import { boolean, integer, list } from "./values.ts";

const METHODS = "GET, PUT, POST, DELETE, PATCH, OPTIONS";
const HEADERS =
  "DNT, Keep-Alive, User-Agent, X-Requested-With, If-Modified-Since, Cache-Control, Content-Type, Range, Authorization";

const VALID = {
  "cors-allow-origin": /^(\*|https?:\/\/(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:\d{1,5})?)$/i,
  "cors-allow-methods": /^(GET|HEAD|POST|PUT|DELETE|CONNECT|OPTIONS|TRACE|PATCH|\*)$/,
  "cors-allow-headers": /^([\w-]{1,256}|\*)$/,
  "cors-expose-headers": /^([\w-]{1,256}|\*)$/,
};
const MOST_ITEMS = 64;

/** Gives an HTTPRoute's CORS filter. */
export function readCors({ options }: Context): object | undefined {
  if (!options.get("enable-cors", boolean)) {
    for (const key of options.unread.filter((key) => key.startsWith("cors-")))
      options.convert(key, "It has no effect without enable-cors");
    return undefined;
  }
  function listed(key: keyof typeof VALID, byDefault: string): string[] {
    const written = [...new Set(list(options.text(key) ?? byDefault))];
    const kept = written.filter((item) => VALID[key].test(item)).slice(0, MOST_ITEMS);
    if (kept.length < written.length)
      options.block(
        key,
        `${written.length - kept.length} of its entries are left out: a CORS filter takes ${MOST_ITEMS}, in standard form`,
      );
    return kept.includes("*") ? ["*"] : kept;
  }

  const allowOrigins = listed("cors-allow-origin", "*");
  if (allowOrigins.some((origin) => origin.includes("*.")))
    options.approximate(
      "cors-allow-origin",
      "A wildcard covers any number of labels, where nginx's covered one",
    );
  // Browsers refuse credentials beside nginx's "*". The filter would echo the origin, and so hand them to any site.
  const allowCredentials =
    (options.get("cors-allow-credentials", boolean) ?? true) && !allowOrigins.includes("*");
  const exposeHeaders = listed("cors-expose-headers", "");
  const cors = {
    allowOrigins,
    allowMethods: listed("cors-allow-methods", METHODS),
    allowHeaders: listed("cors-allow-headers", HEADERS),
    ...(exposeHeaders.length > 0 && { exposeHeaders }),
    ...(allowCredentials && { allowCredentials }),
    maxAge: Math.max(1, options.get("cors-max-age", integer) ?? 1_728_000),
  };
  options.approximate(
    "enable-cors",
    "A preflight gets 200, where nginx gave 204, and any other OPTIONS reaches the backend",
  );
  return allowOrigins.length > 0 ? { type: "CORS", cors } : undefined;
}
