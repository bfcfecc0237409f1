import { CATALOG, KINDS, type ObjectRef } from "@chancery/model";

/** Reads KIND/NAMESPACE/NAME, or KIND/NAME for a cluster-scoped kind. As with kubectl, a kind may be plural. */
export function objectIn(text: string): ObjectRef {
  const reject = (cure: string) => new Error(`${JSON.stringify(text)}: ${cure}`);
  const [given = "", ...names] = text.split("/");
  if (names.length === 0) throw reject("write KIND/NAMESPACE/NAME, such as secret/default/shop-tls");
  const kind = KINDS.find((one) => [one.toLowerCase(), CATALOG[one].plural].includes(given.toLowerCase()));
  if (!kind) throw reject(`the kind must be one of ${KINDS.join(", ")}`);

  const { namespaced } = CATALOG[kind];
  const [namespace, name, ...excess] = namespaced ? names : ["", ...names];
  if (namespace === undefined || !name || excess.length > 0 || names.some((one) => /^\.{0,2}$/.test(one)))
    throw reject(
      namespaced ? `write ${kind}/NAMESPACE/NAME` : `write ${kind}/NAME, since it has no namespace`,
    );
  return { kind, namespace, name };
}

/** The id itself, or the one in a W3C traceparent. */
export const traceIdIn = (text: string): string | undefined =>
  /^(?:00-)?([0-9a-f]{32})(?:-[0-9a-f]{16}-[0-9a-f]{2})?$/.exec(text.toLowerCase())?.[1];
