// The labels and annotations by which migrated objects are known.

/** A label on every object, with the value `ingress-nginx`. */
export const MIGRATED_FROM = "chancery.dev/migrated-from";

/** The `<namespace>/<name>` of the Ingress that an object comes from. */
export const INGRESS_ANNOTATION = "chancery.dev/ingress";

/** On a route that answers 500 where nginx served: why. */
export const CLOSED_ANNOTATION = "chancery.dev/closed";

/** On an issuer: the name of the one whose ACME account it shares. */
export const REPLACES_ISSUER = "chancery.dev/replaces-issuer";

/** While a route has these, external-dns leaves its names alone. It changed its prefix in 0.22. */
export const DNS_CONTROLLER = {
  "external-dns.alpha.kubernetes.io/controller": "chancery-cutover",
  "external-dns.kubernetes.io/controller": "chancery-cutover",
} as const;
