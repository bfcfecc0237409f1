// Client certificates and server snippets guard every path of a host, whichever Ingress it comes from.
import { pathOf } from "../input/parse.ts";
import type { MainIngress } from "../settings/settings.ts";
import { EVERY_HOST, type Server } from "./server.ts";

const HOST_WIDE = /^(auth-tls-|server-snippet$)/;

function clientAuthorityOf(hostname: string, ingresses: readonly MainIngress[]): Server["clientAuthority"] {
  const oldest = ingresses.find(({ clientAuthority }) => clientAuthority);
  const authority = oldest?.clientAuthority;
  if (!authority) return undefined;
  if (hostname === EVERY_HOST)
    return oldest.options.close(
      "auth-tls-secret",
      "Client certificates need a host name; give each rule one",
    );
  for (const { clientAuthority: other, options } of ingresses) {
    if (other && pathOf(other) !== pathOf(authority))
      options.approximate(
        "auth-tls-secret",
        `As in nginx, ${hostname} follows the older Ingress ${pathOf(oldest)}`,
      );
  }
  return authority;
}

export function hostGuardsOf(
  hostname: string,
  ingresses: readonly MainIngress[],
): Pick<Server, "clientAuthority" | "closedBy"> {
  const clientAuthority = clientAuthorityOf(hostname, ingresses);
  const closedBy = ingresses.flatMap((cause) => {
    const keys = cause.options.closedBy.filter((key) => HOST_WIDE.test(key));
    for (const { notes, options } of keys.length > 0 ? ingresses : []) {
      if (options.closedBy.length > 0) continue;
      const why = `Ingress ${pathOf(cause)} guards all of it with ${keys.join(" and ")}, which cannot be kept`;
      notes.blocking(`host ${hostname || "*"}`, `${why}. Until that is settled it answers 500`);
    }
    return keys;
  });
  return { clientAuthority, closedBy };
}
