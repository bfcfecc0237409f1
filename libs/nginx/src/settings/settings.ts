import { dnsName, hostname } from "@chancery/model";
import type { Controller } from "../input/controller.ts";
import type { Ingress } from "../input/ingress.ts";
import type { Inventory } from "../input/inventory.ts";
import { type Name, pathOf } from "../input/parse.ts";
import type { Notes, Report } from "../report.ts";
import { type BackendProtocol, readBackendProtocol } from "./backend-protocol.ts";
import { readBalancing } from "./balancing.ts";
import { readBasicAuth } from "./basic-auth.ts";
import { type Canary, readCanary } from "./canary.ts";
import { readClientAuthority } from "./client-certificates.ts";
import type { Context } from "./context.ts";
import { readCors } from "./cors.ts";
import { readExternalAuth } from "./external-auth.ts";
import { type GlobalSettings, readGlobalSettings } from "./global.ts";
import { type HeaderEdits, readHeaderEdits } from "./headers.ts";
import { judgeForeign, judgeLeftovers } from "./leftovers.ts";
import { Options } from "./options.ts";
import type { Policy } from "./policy.ts";
import { readProxying } from "./proxying.ts";
import { readRateLimit } from "./rate-limit.ts";
import { type Redirects, readRedirects } from "./redirects.ts";
import { readSourceAccess } from "./source-access.ts";
import { boolean, list, oneOf } from "./values.ts";

/** What an Ingress's annotations ask for, over the ConfigMap's defaults. */
export interface Settings {
  readonly usesRegex: boolean;
  readonly rewriteTarget: string | undefined;
  readonly redirects: Redirects;
  readonly aliases: readonly string[];
  readonly clientAuthority: Name | undefined;
  readonly protocol: BackendProtocol;
  readonly backendHost: string | undefined;
  readonly headers: HeaderEdits;
  readonly cors: object | undefined;
  /** Apart from the rest, since some paths skip it. */
  readonly authentication: Policy;
  readonly policy: Policy;
}

export interface Annotated extends Ingress {
  readonly options: Options;
  readonly notes: Notes;
}

export interface MainIngress extends Annotated, Settings {}

export interface CanaryIngress extends Annotated, Canary {}

function readAliases({ options }: Context): string[] {
  const written = list(options.text("server-alias")?.toLowerCase().replace(/\s+/g, ",") ?? "");
  const aliases = written.filter((alias) => hostname.safeParse(alias).success);
  if (aliases.length < written.length)
    options.block("server-alias", "Patterns are left out; list host names");
  return aliases;
}

function readBackendHost({ options }: Context): string | undefined {
  const written = options.text("upstream-vhost")?.toLowerCase();
  if (written === undefined || /^\$(http_)?host$/.test(written)) return undefined;
  const name = written.replace(/:\d+$/, "");
  if (!dnsName.safeParse(name).success) return options.close("upstream-vhost", "Write a fixed host name");
  if (name !== written) options.approximate("upstream-vhost", "It is sent without its port");
  return name;
}

function isPassthrough({ options }: Context, { flags }: Controller): boolean {
  if (!options.get("ssl-passthrough", boolean)) return false;
  if (!flags)
    options.approximate("ssl-passthrough", "It is assumed that nginx runs with --enable-ssl-passthrough");
  if (!flags || flags.get("enable-ssl-passthrough") === "true") return true;
  options.convert("ssl-passthrough", "It has no effect, since nginx runs without --enable-ssl-passthrough");
  return false;
}

/** If nginx does end TLS here after all, it enforces these. */
const ACCESS_RULE = /^(global-)?auth-|-source-range$|^block-cidrs$|snippet$/;

function judgePassedThrough(options: Options, { flags, configMap }: Controller): void {
  const keys = [...options.unread, ...Object.keys(configMap?.data ?? {})];
  if (!flags && keys.some((key) => ACCESS_RULE.test(key)))
    options.close(
      "ssl-passthrough",
      "Its access rules hold unless nginx passes TLS through; add the controller's Deployment to the input",
    );
  for (const key of options.unread)
    options.approximate(
      key,
      "nginx does not apply it to connections that it passes through, and port 80 now only redirects",
    );
}

function readSettings(context: Context): Settings {
  const { options } = context;
  const rewriteTarget = options.text("rewrite-target");
  const authentication = { ...readBasicAuth(context), ...readExternalAuth(context) };
  const access = readSourceAccess(context);
  if (
    options.get("satisfy", oneOf("all", "any")) === "any" &&
    Object.keys({ ...authentication, ...access }).length > 1
  )
    options.close(
      "satisfy",
      "A request must pass every check, and not just one; remove this, or one of the checks",
    );

  return {
    usesRegex: options.get("use-regex", boolean) ?? false,
    rewriteTarget,
    redirects: readRedirects(context),
    aliases: readAliases(context),
    clientAuthority: readClientAuthority(context),
    protocol: readBackendProtocol(context),
    backendHost: readBackendHost(context),
    headers: readHeaderEdits(context, rewriteTarget !== undefined),
    cors: readCors(context),
    authentication,
    policy: { ...access, ...readRateLimit(context), ...readProxying(context), ...readBalancing(context) },
  };
}

export interface Configuration {
  readonly global: GlobalSettings;
  /** Each list is oldest first. */
  readonly ingresses: readonly MainIngress[];
  readonly canaries: readonly CanaryIngress[];
  readonly passthroughs: readonly Annotated[];
}

/** Gives every annotation and every key of the ConfigMap its first verdict. */
export function configure(controller: Controller, inventory: Inventory, report: Report): Configuration {
  const { configMap, annotationPrefix: prefix } = controller;
  const configNotes = report.about(configMap ? `ConfigMap ${pathOf(configMap)}` : "ingress-nginx");
  if (!configMap) {
    const risk = "It may turn on the PROXY protocol, or hold access rules for every host";
    configNotes.approximated("ConfigMap", `It is not in the input, so nginx's defaults are assumed. ${risk}`);
  }
  const config = new Options(configMap?.data ?? {}, "", configNotes);
  const global = readGlobalSettings(config);

  const ingresses: MainIngress[] = [];
  const canaries: CanaryIngress[] = [];
  const passthroughs: Annotated[] = [];
  for (const ingress of controller.ingresses) {
    const notes = report.about(`Ingress ${pathOf(ingress)}`);
    const options = new Options(ingress.annotations, prefix, notes, config);
    const context = { ingress, options, config, inventory };
    const canary = readCanary(context);
    if (canary) {
      canaries.push({ ...ingress, options, notes, ...canary });
      for (const key of options.unread) options.approximate(key, "A canary takes this from its main Ingress");
    } else if (isPassthrough(context, controller)) {
      passthroughs.push({ ...ingress, options, notes });
      judgePassedThrough(options, controller);
    } else {
      ingresses.push({ ...ingress, options, notes, ...readSettings(context) });
      judgeLeftovers(options);
    }
    judgeForeign(
      Object.keys(ingress.annotations).filter((key) => !key.startsWith(prefix)),
      notes,
    );
  }
  judgeLeftovers(config);
  return { global, ingresses, canaries, passthroughs };
}
