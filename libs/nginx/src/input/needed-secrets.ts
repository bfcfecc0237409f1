import { dnsName } from "@chancery/model";
import { readIngress } from "./ingress.ts";
import { type Name, nameIn, pathOf } from "./parse.ts";

const NAMES_A_SECRET = /\/(auth|auth-tls|proxy-ssl)-secret$/;

/** The Secrets that these Ingresses name, so that no other need be read from a cluster. */
export function secretsNeededFor(ingresses: readonly unknown[]): Name[] {
  const names = ingresses.flatMap((manifest) => {
    const { namespace, annotations, tls } = readIngress(manifest);
    const annotated = Object.entries(annotations).flatMap(([key, value]) =>
      NAMES_A_SECRET.test(key) ? value.trim() : [],
    );
    return [...tls.map(({ secretName }) => secretName), ...annotated].map((written) =>
      nameIn(namespace, written),
    );
  });
  const valid = names.filter(({ namespace, name }) =>
    [namespace, name].every((part) => dnsName.safeParse(part).success),
  );
  return [...new Map(valid.map((name) => [pathOf(name), name])).values()];
}
