import { type Kubernetes, manifests } from "../../../../test/kit/index.ts";
import { type KubernetesOptions, KubernetesSource } from "../index.ts";
import { startFaultyProxy } from "./faulty-proxy.ts";
import { Recorder } from "./recorder.ts";

type Options = Omit<KubernetesOptions, "log">;

export const secret = (name: string, key = "key") => manifests.tlsSecret(name, { cert: "certificate", key });
export const route = (name: string) => manifests.httpRoute(name, { gateway: "web" });

export function follow(options: Options) {
  const seen = new Recorder();
  const quickly = { minBackoffMs: 10, maxBackoffMs: 200, rediscoverMs: 200 };
  const source = new KubernetesSource({ log: seen.log, ...quickly, ...options });
  seen.follow(source);
  return { seen, source };
}

/** Resolves after the first listing. */
export async function followThroughProxy(
  kubernetes: Kubernetes,
  options: Options = {},
  token = kubernetes.token,
) {
  const proxy = await startFaultyProxy(kubernetes);
  const following = follow({ kubeconfig: kubernetes.writeKubeconfig({ url: proxy.url, token }), ...options });
  await following.seen.listed();
  return { ...following, proxy };
}
