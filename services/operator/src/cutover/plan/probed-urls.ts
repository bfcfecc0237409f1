import type { CutoverHost } from "@chancery/model";
import { distinct, serving } from "./ingress-side.ts";
import type { Scene } from "./scene.ts";

const MAX_PATHS = 20;
/** Stands for the `*` of a wildcard host. */
const ANY_LABEL = "chancery-probe";

/** The root and each path of the host's rules, a pattern's as far as it is literal. */
export function probedUrlsOf(
  { name, certificate }: CutoverHost,
  { ingresses, neighbours, gatewaySideOf }: Scene,
): URL[] {
  const paths = serving(name, [...ingresses, ...neighbours])
    .flatMap(({ spec }) => spec.rules ?? [])
    .flatMap(({ host, http }) => (host === name ? (http?.paths ?? []) : []))
    .flatMap(({ path = "" }) => /^\/(?:[\w/~-]|\.(?![*+?]))*/.exec(path)?.[0] ?? []);
  const host = name.replace("*", ANY_LABEL);
  const isSecure = certificate !== "None" || gatewaySideOf(name).secure !== undefined;
  return (isSecure ? ["http", "https"] : ["http"]).flatMap((scheme) =>
    distinct(["/", ...paths])
      .slice(0, MAX_PATHS)
      .map((path) => `${scheme}://${host}${path}`)
      .flatMap((url) => (URL.canParse(url) ? [new URL(url)] : [])),
  );
}
