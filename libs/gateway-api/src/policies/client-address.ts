// Whoever says how a client's address is found can give any client any address, and so lead it past an access list.
import type { Feature } from "@chancery/model";
import type { Terms } from "./policy.ts";
import type { Layer } from "./targets.ts";

export const ADDRESS_FEATURES: readonly Feature[] = ["proxyProtocol", "trustedProxies"];

const namespaceOf = ({ origin }: Terms) => origin.split("/")[2];

/** The policy above, if there is one, whose access list these terms must leave as it is: that of another namespace. */
export const accessListOver = (terms: Terms, above: Layer): Terms | undefined =>
  above.find((one) => one.values.sourceAccess && !one.overridable && namespaceOf(one) !== namespaceOf(terms));

/** `layers` go from the widest to the most specific. */
export const withAddressesKept = (layers: readonly Layer[]): Layer[] =>
  layers.map((layer, depth) =>
    layer.map((terms) =>
      accessListOver(terms, layers.slice(0, depth).flat())
        ? { ...terms, named: terms.named.filter((feature) => !ADDRESS_FEATURES.includes(feature)) }
        : terms,
    ),
  );
