import type { HTTPRouteFilter } from "@chancery/model";
import { unsupported } from "../problem.ts";
import { isToken } from "../routes/header-text.ts";
import type { FilterContext } from "./context.ts";

/** A list that holds `*` holds nothing else. */
export interface Cors {
  /** As browsers send them: in lower case, and without the scheme's usual port. A host may start with `*`. */
  readonly origins: readonly string[];
  readonly methods: readonly string[];
  readonly headers: readonly string[];
  readonly exposedHeaders: readonly string[];
  readonly credentials: boolean;
  readonly maxAgeSeconds: number;
}

const ANY = "*";
const ORIGIN = /^https?:\/\/(?:(?:\*\.)?(?:[a-z0-9-]+\.)*[a-z0-9-]+|\*)(?::([1-9]\d{0,4}))?$/i;

function isOrigin(text: string): boolean {
  const [origin, port = 0] = ORIGIN.exec(text) ?? [];
  return text === ANY || (origin !== undefined && Number(port) <= 65_535);
}

const asSent = (origin: string) => origin.toLowerCase().replace(/^(http:.*):80$|^(https:.*):443$/, "$1$2");

const simplified = (list: readonly string[]) => (list.includes(ANY) ? [ANY] : [...new Set(list)]);

export function resolveCors(
  cors: NonNullable<HTTPRouteFilter["cors"]>,
  field: string,
  { report }: FilterContext,
): Cors {
  const { allowCredentials: credentials = false, maxAge: maxAgeSeconds = 5 } = cors;
  function checked(
    list: Exclude<keyof typeof cors, "allowCredentials" | "maxAge">,
    isValid: (text: string) => boolean,
    cure: string,
  ) {
    const entries = cors[list] ?? [];
    for (const [index, entry] of entries.entries()) {
      if (!isValid(entry)) report(unsupported(`${field}.${list}[${index}]`, cure));
    }
    return entries;
  }
  const oneName = "write one name in each entry, with no spaces or commas";
  const origins = checked(
    "allowOrigins",
    isOrigin,
    'write "*", or an origin with no path, such as "https://*.example.com:8443"',
  );
  const methods = checked("allowMethods", isToken, oneName);
  const headers = checked("allowHeaders", isToken, oneName);
  const exposed = checked("exposeHeaders", isToken, oneName);
  if (maxAgeSeconds < 1) report(unsupported(`${field}.maxAge`, "write a number of seconds, at least 1"));
  return {
    origins: simplified(origins.map(asSent)),
    methods: simplified(methods),
    headers: simplified(headers),
    // With credentials, a browser would take `*` for the name of a header.
    exposedHeaders: simplified(exposed.filter((name) => !credentials || name !== ANY)),
    credentials,
    maxAgeSeconds,
  };
}
