import { dnsLabel, dnsName } from "@chancery/model";
import { type Name, nameIn, pathOf } from "../input/parse.ts";
import type { Context } from "./context.ts";

/**
 * nginx reads a CA from a Secret, and the Gateway API from a ConfigMap. No part of a Secret may be printed, so its
 * owner makes a ConfigMap of the same name. Gives that name, or closes the routes.
 */
export function authorityNamedBy(key: string, { ingress, options, inventory }: Context): Name | undefined {
  const authority = nameIn(ingress.namespace, options.text(key) ?? "");
  const { namespace, name } = authority;
  if (!dnsLabel.safeParse(namespace).success || !dnsName.safeParse(name).success)
    return options.close(key, "Write it as NAMESPACE/NAME");
  if (inventory.secrets.get(pathOf(authority))?.keys.includes("ca.crl"))
    return options.close(
      key,
      "Its ca.crl would not be checked; replace the CA that signed the revoked certificates",
    );
  if (inventory.configMaps.get(pathOf(authority))?.data["ca.crt"]) return authority;

  const read = `kubectl -n ${namespace} get secret ${name} -o jsonpath='{.data.ca\\.crt}' | base64 -d`;
  const write = `kubectl -n ${namespace} create configmap ${name} --from-file=ca.crt=/dev/stdin`;
  return options.close(
    key,
    `The CA must be in a ConfigMap; run \`${read} | ${write}\` and migrate again with that in the input`,
  );
}
