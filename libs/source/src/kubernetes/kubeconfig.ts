import { readFileSync } from "node:fs";
import { isIPv6 } from "node:net";
import { dirname, resolve } from "node:path";
import { z } from "zod";
import { describeFileError } from "../file-error.ts";
import { decode } from "../manifests/decode.ts";
import { parseDocuments } from "../manifests/documents.ts";
import { Malformed } from "../manifests/problem.ts";

const SERVICE_ACCOUNT = "/var/run/secrets/kubernetes.io/serviceaccount";

const cluster = z.looseObject({ server: z.string().default("") });
const user = z.looseObject({ tokenFile: z.string().optional() });
const context = z.object({
  cluster: z.string(),
  user: z.string().optional(),
  namespace: z.string().nullish(),
});
const named = z.object({ name: z.string() });
const kubeconfig = z.object({
  "current-context": z.string().optional(),
  contexts: z.array(named.extend({ context })).nullish(),
  clusters: z.array(named.extend({ cluster })).nullish(),
  users: z.array(named.extend({ user: user.nullish() })).nullish(),
});

/** The entries of a kubeconfig that its current context selects. */
export interface Access {
  readonly cluster: z.output<typeof cluster>;
  readonly user: z.output<typeof user>;
  /** Where our own objects go. */
  readonly namespace: string;
  /** Where its relative paths start. */
  readonly directory: string;
}

/** Reads a kubeconfig, or without one the pod's service account. An error is one line, and quotes no credential. */
export function readAccess(file: string | undefined): Access {
  if (file === undefined) return inCluster();
  try {
    const [document] = parseDocuments(decode(readFileSync(file)));
    return { ...select(document?.value), directory: dirname(resolve(file)) };
  } catch (error) {
    const why = error instanceof Malformed ? `line ${error.line} ${error.message}` : describeFileError(error);
    throw new Error(`cannot use the kubeconfig ${file}: ${why}`);
  }
}

function select(document: unknown): Omit<Access, "directory"> {
  const { data, error } = kubeconfig.safeParse(document);
  if (!data) {
    const field = z.core.toDotPath(error.issues[0]?.path ?? []);
    throw new Error(
      field ? `${field} is missing or of the wrong type` : "it is empty, or is not a kubeconfig",
    );
  }
  const current = data["current-context"];
  if (!current) throw new Error('it has no current-context; choose one with "kubectl config use-context"');

  const { context } = find("context", data.contexts, current);
  const { cluster } = find("cluster", data.clusters, context.cluster);
  if (!/^https?:\/\//.test(cluster.server) || !URL.canParse(cluster.server)) {
    throw new Error(
      `the server of cluster ${JSON.stringify(context.cluster)} must be a URL, as in https://host:6443`,
    );
  }
  const user = (context.user && find("user", data.users, context.user).user) || {};
  return { cluster, user, namespace: context.namespace || "default" };
}

function find<Entry extends { name: string }>(
  what: string,
  entries: Entry[] | null | undefined,
  name: string,
) {
  const entry = entries?.find((candidate) => candidate.name === name);
  if (!entry) throw new Error(`it refers to the ${what} ${JSON.stringify(name)}, but does not define it`);
  return entry;
}

function inCluster(): Access {
  const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port = "443" } = process.env;
  if (!host) throw new Error("not running in a Kubernetes pod; give a kubeconfig or a directory");
  return {
    cluster: {
      server: `https://${isIPv6(host) ? `[${host}]` : host}:${port}`,
      "certificate-authority": "ca.crt",
    },
    user: { tokenFile: "token" },
    namespace: podNamespace(),
    directory: SERVICE_ACCOUNT,
  };
}

function podNamespace(): string {
  try {
    return readFileSync(`${SERVICE_ACCOUNT}/namespace`, "utf8").trim();
  } catch {
    return "default";
  }
}
