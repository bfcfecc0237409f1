import { chmodSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { eventually } from "../eventually.ts";
import type { Json } from "../json.ts";
import { freePort } from "../network/ports.ts";
import { hostAddress } from "../network/private-network.ts";
import type { Kubernetes } from "../servers/kubernetes.ts";
import { pathOf } from "./api.ts";
import { forwardTcp } from "./forwarders.ts";
import type { Mount } from "./jail.ts";

export interface ApiAccess {
  variables: Record<string, string>;
  /** Writes a real token of the Pod's service account into `dir`. */
  grant(pod: Json, dir: string): Promise<Mount>;
  stop(): void;
}

/** Lets Pods reach the API server, which itself listens on loopback. */
export async function openApiToPods(
  kubernetes: Kubernetes,
  fail: (error: Error) => void,
): Promise<ApiAccess> {
  const port = await freePort();
  return {
    variables: { KUBERNETES_SERVICE_HOST: hostAddress, KUBERNETES_SERVICE_PORT: `${port}` },
    async grant({ metadata: { namespace }, spec }, dir) {
      const path = `${pathOf("serviceaccounts", { namespace, name: spec.serviceAccountName })}/token`;
      const token = await eventually(async () => {
        const { status, body } = await kubernetes.request("POST", path, { spec: {} });
        if (status !== 201) throw new Error(body);
        return JSON.parse(body).status.token;
      });
      mkdirSync(dir);
      chmodSync(dir, 0o755);
      for (const [name, text] of Object.entries({ token, namespace, "ca.crt": kubernetes.ca })) {
        writeFileSync(join(dir, name), text);
        chmodSync(join(dir, name), 0o644);
      }
      return { from: dir, to: "/var/run/secrets/kubernetes.io/serviceaccount" };
    },
    stop: forwardTcp({ address: hostAddress, port }, () => kubernetes, fail),
  };
}
