import { nameIn, pathOf } from "../input/parse.ts";
import type { Context } from "./context.ts";
import { type Policy, policyFault } from "./policy.ts";

export function readBasicAuth({ ingress, options, inventory }: Context): Policy | undefined {
  const type = options.text("auth-type");
  const written = options.text("auth-secret");
  const layout = options.text("auth-secret-type") ?? "auth-file";
  const realm = options.text("auth-realm");
  if (type === undefined) {
    options.approximate(
      "auth-secret",
      "Without auth-type nginx asks for no password, and neither does the output",
    );
    return undefined;
  }
  if (type !== "basic")
    return options.close("auth-type", "Only basic authentication can be kept; switch to it");
  if (!written) return options.close("auth-type", "It names no passwords; add auth-secret");
  if (layout !== "auth-file")
    return options.close(
      "auth-secret-type",
      "Put the users in one htpasswd file, under the key auth, and remove this",
    );

  const name = nameIn(ingress.namespace, written);
  if (name.namespace !== ingress.namespace)
    return options.close("auth-secret", `Copy the Secret into ${ingress.namespace}, and name that copy`);
  const basicAuth = { secretRef: { name: name.name }, ...(realm && { realm }) };
  const fault = policyFault({ basicAuth });
  if (fault) return options.close("auth-type", fault);

  const secret = inventory.secrets.get(pathOf(name));
  if (!secret) {
    const risk = "Unless its passwords are hashed as {SHA} (htpasswd -s), the routes will answer 500";
    options.approximate("auth-secret", `Secret ${pathOf(name)} is not in the input. ${risk}`);
  } else if (!secret.keys.includes("auth")) {
    return options.close("auth-secret", `Secret ${pathOf(name)} has no key auth; put an htpasswd file there`);
  } else if (secret.passwordFault) {
    return options.close("auth-secret", `In Secret ${pathOf(name)}, auth ${secret.passwordFault}`);
  }
  return { basicAuth };
}
