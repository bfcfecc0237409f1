// rewrite-target replaces the whole path, whatever part of it the rule matched.
import { patternOf } from "../matching/regex-mode.ts";
import { type Location, rewrites } from "../servers/server.ts";
import { type Policy, policyFault } from "../settings/policy.ts";
import { type Redirect, redirectTo } from "../settings/redirects.ts";

export interface Rewrite {
  readonly fullPath?: string;
  readonly policy?: Policy;
  /** nginx redirects to a target that is a URL. */
  readonly redirect?: Redirect;
}

const CAPTURE = /\$\{?([1-9])\}?/g;
const WHOLE_PATH = /^\/\(\.\*\)\$?$/;

const groupsIn = (pattern: string): number =>
  pattern.replace(/\\.|\[\^?\]?(\\.|[^\]\\])*\]/gs, "_").match(/\((?!\?)|\(\?P?<\w/g)?.length ?? 0;

/** Undefined if it cannot be kept. */
export function rewriteOf(location: Location): Rewrite | undefined {
  const { path, ingress } = location;
  if (!rewrites(location)) return {};
  const groups = groupsIn(path);
  // To nginx, a group that the path lacks is empty.
  const target = (ingress.rewriteTarget ?? "").replace(CAPTURE, (_, group) =>
    Number(group) <= groups ? `$${group}` : "",
  );

  if (/^(https?|\$scheme):/.test(target)) {
    const redirect = redirectTo(
      WHOLE_PATH.test(path) ? target.replace(/\/\$1$/, "$request_uri") : target,
      302,
    );
    // Unlike nginx's other redirects, this one keeps the query.
    if (redirect && !target.includes("?")) return { redirect: { ...redirect, location: undefined } };
  } else if (/^(\/|\$[1-9])([!"%->@-~]|\$[1-9])*$/.test(target) && target.length <= 1024) {
    if (!target.includes("$")) return { fullPath: target };
    const policy = { rewrite: { pattern: `^${patternOf(location)}`, replacement: target } };
    if (!policyFault(policy)) return { policy };
  }
  const cure = "Write a path of fixed text and $1 to $9, with no query";
  ingress.options.block("rewrite-target", `${cure}. Until then ${path} answers 500`);
  return undefined;
}
