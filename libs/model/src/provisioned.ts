// What both the operator and the builder know of the proxies that an operator runs.
import { OWN_GROUP } from "./ref.ts";

/** An annotation, `<cluster>/<fleet>`. It marks an object as the operator's. */
export const PROXIES_OF = `${OWN_GROUP}/proxies-of` as const;

export const ADMIN_PORT = 19000;
export const OPS_PORT = 19001;

/** A listener cannot have it, and a Service must not lead to it. */
export const isReservedPort = ({ protocol, port }: { protocol: string; port: number }): boolean =>
  protocol !== "UDP" && (port === ADMIN_PORT || port === OPS_PORT);
