// What each branch of a host answers, over HTTPS and on port 80.
import { type Branch, EVERY_PATH, type PathMatch } from "../matching/branch.ts";
import { ambiguousBranches } from "../matching/encoded-slashes.ts";
import { encoded, plainBranches } from "../matching/plain.ts";
import { regexBranches } from "../matching/regex-mode.ts";
import type { Backend } from "../servers/backends.ts";
import { describePath, type Location, type Server } from "../servers/server.ts";
import type { GlobalSettings } from "../settings/global.ts";
import type { Policy } from "../settings/policy.ts";
import type { Redirect } from "../settings/redirects.ts";
import type { Annotated } from "../settings/settings.ts";
import type { BackendTls } from "./backend-tls.ts";
import { withOwnHost } from "./own-host-auth.ts";
import { rewriteOf } from "./rewrite.ts";

export interface Forward {
  readonly type: "forward";
  readonly location: Location;
  readonly backend: Backend;
  readonly fullPath: string | undefined;
  readonly policy: Policy;
}

export type Action =
  | Forward
  | { readonly type: "redirect"; readonly redirect: Redirect }
  | { readonly type: "refuse"; readonly status: 400 | 404 }
  | { readonly type: "closed"; readonly reasons: readonly string[] };

export interface Answer {
  readonly ingress: Annotated;
  readonly paths: readonly PathMatch[];
  readonly action: Action;
  /** "offloaded" is port 80, for requests whose TLS a load balancer has ended. */
  readonly on: "https" | "http" | "both" | "offloaded";
}

interface Surroundings {
  readonly global: GlobalSettings;
  readonly backendTls: BackendTls;
}

const startsWithAny = (path: string, starts: readonly string[]): boolean =>
  starts.some((start) => path.startsWith(start));

/** Naming the host drops the request's port, as nginx does. */
const ownHost = (hostname: string): string | undefined => (/^[^*]/.test(hostname) ? hostname : undefined);

export const toHttps = (hostname: string, { redirectStatus: status }: GlobalSettings): Action => ({
  type: "redirect",
  redirect: { status, scheme: "https", hostname: ownHost(hostname) },
});

const closed = (...reasons: string[]): Action => ({ type: "closed", reasons });

function actionOf(location: Location, server: Server, { global, backendTls }: Surroundings): Action {
  const { ingress, backend, canary, path } = location;
  const closedBy = [...ingress.options.closedBy, ...server.closedBy];
  const redirect = ingress.redirects.instead;
  if (!backend && !redirect) return { type: "refuse", status: 404 };
  if (closedBy.length > 0) return closed(...closedBy);
  if (redirect) return { type: "redirect", redirect };

  const rewrite = rewriteOf(location);
  if (!rewrite) return closed("rewrite-target");
  if (rewrite.redirect) return { type: "redirect", redirect: rewrite.redirect };
  if (!backend || "unusable" in backend) return closed(backend?.unusable ?? "backend");
  if (![backend, ...(canary ? [canary.backend] : [])].every((one) => backendTls.arrange(one, ingress)))
    return closed("backend-protocol");

  const authentication = startsWithAny(path, global.withoutAuth)
    ? {}
    : withOwnHost(ingress.authentication, server);
  if (!authentication) {
    const why =
      "Its auth-url leads back to this host, where no plain rule shows who answers; name that Service in the URL";
    ingress.notes.blocking(describePath(server.hostname, path), `${why}. Until then it answers 500`);
    return closed("auth-url");
  }
  const protocol: Policy = ingress.protocol.isGrpc ? { backendProtocol: "HTTP2" } : {};
  const policy = { ...authentication, ...ingress.policy, ...rewrite.policy, ...protocol, ...global.requests };
  return { type: "forward", location, backend, fullPath: rewrite.fullPath, policy };
}

function answersOf(
  { location, paths, purpose }: Branch,
  server: Server,
  surroundings: Surroundings,
): Answer[] {
  const { ingress, path } = location;
  const { global } = surroundings;
  const answer = (action: Action, on: Answer["on"] = "both"): Answer => ({ ingress, paths, action, on });
  if (purpose === "ambiguous") return [answer({ type: "refuse", status: 400 })];
  if (purpose === "untranslatable") return [answer(closed(describePath(server.hostname, path)))];
  if (purpose === "add a slash")
    return [
      answer({
        type: "redirect",
        redirect: { status: 301, hostname: ownHost(server.hostname), path: encoded(path) },
      }),
    ];

  const action = actionOf(location, server, surroundings);
  const wanted = ingress.redirects.toHttps;
  // nginx's own redirects come before the one to HTTPS.
  const staysPlain =
    wanted === "never" ||
    (wanted === "with TLS" && !server.hasTls) ||
    startsWithAny(path, global.withoutHttps) ||
    action.type === "redirect";
  if (staysPlain) return [answer(action)];
  const offloaded = global.believesForwardedProto ? [answer(action, "offloaded")] : [];
  return [answer(action, "https"), ...offloaded, answer(toHttps(server.hostname, global), "http")];
}

export function answersFor(server: Server, surroundings: Surroundings): Answer[] {
  const { twinOf, appRoot, ingress } = server;
  if (twinOf) {
    const redirect = { status: surroundings.global.redirectStatus, hostname: twinOf };
    return [{ ingress, paths: [EVERY_PATH], action: { type: "redirect", redirect }, on: "both" }];
  }
  const branches = server.isRegexMode ? regexBranches(server) : plainBranches(server);
  const answers = [...ambiguousBranches(server, branches), ...branches].flatMap((branch) =>
    answersOf(branch, server, surroundings),
  );
  if (!appRoot) return answers;

  const root: PathMatch = { type: "Exact", value: "/" };
  const isRoot = ({ paths: [path] }: Answer) => path?.type === root.type && path.value === root.value;
  return [
    {
      ingress: appRoot.ingress,
      paths: [root],
      action: { type: "redirect", redirect: appRoot.redirect },
      on: "both",
    },
    ...answers.filter((answer) => !isRoot(answer)),
  ];
}
