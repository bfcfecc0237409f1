import type { PathMatch, PathModifier, Rewrite } from "@chancery/gateway-api";
import type { Message } from "@chancery/proto";

type RouteAction = Message<"envoy.config.route.v3.RouteAction">;

/** A redirect has these two fields as well. */
export type PathRewrite = Pick<RouteAction, "prefix_rewrite" | "regex_rewrite">;

const replacing = (regex: string, substitution: string): PathRewrite => ({
  regex_rewrite: { pattern: { regex }, substitution },
});

export function prefixReplaced(prefix: string, written: string): PathRewrite {
  const replacement = written.replace(/\/$/, "");
  // The empty prefix is matched as "/", and that slash is replaced with it.
  if (prefix === "") return { prefix_rewrite: `${replacement}/` };
  if (replacement !== "") return { prefix_rewrite: replacement };
  // Both /prefix and /prefix/ must become "/". A prefix holds no backslash, so \Q...\E quotes all of it.
  return replacing(`^\\Q${prefix}\\E/?`, "/");
}

/** Only a backslash is special in a substitution, and a rewritten path holds none. */
const pathReplaced = (path: PathModifier, matched: PathMatch): PathRewrite =>
  path.type === "ReplaceFullPath"
    ? replacing("^/.*", path.replaceFullPath || "/")
    : prefixReplaced(matched.value, path.replacePrefixMatch);

export const rewriting = ({ hostname, path }: Rewrite, matched: PathMatch): RouteAction => ({
  host_rewrite_literal: hostname,
  ...(path && pathReplaced(path, matched)),
});
