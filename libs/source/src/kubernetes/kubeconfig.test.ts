import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createLogger } from "@chancery/telemetry";
import { afterEach, expect, test, vi } from "vitest";
import { tempDir } from "../../../../test/kit/index.ts";
import { KubernetesSource } from "../index.ts";
import { readAccess } from "./kubeconfig.ts";

const log = createLogger("silent");
const context = "current-context: a\ncontexts: [{name: a, context: {cluster: b, user: c}}]\n";

afterEach(() => void vi.unstubAllEnvs());

test.each([
  [undefined, "no such file or directory"],
  ["", "it is empty, or is not a kubeconfig"],
  [
    'users:\n- token: "hunter2',
    "line 2 is not valid YAML or JSON: a quote, comma, colon or dash is missing, or the indentation is off",
  ],
  ["clusters: []", 'it has no current-context; choose one with "kubectl config use-context"'],
  ["clusters: [{name: b}]", "clusters[0].cluster is missing or of the wrong type"],
  [context, 'it refers to the cluster "b", but does not define it'],
  [
    `${context}clusters: [{name: b, cluster: {server: "api:6443"}}]`,
    'the server of cluster "b" must be a URL, as in https://host:6443',
  ],
])("the kubeconfig %j is refused at once", (text, why) => {
  const kubeconfig = join(tempDir(), "config");
  if (text !== undefined) writeFileSync(kubeconfig, text);
  expect(() => new KubernetesSource({ kubeconfig, log })).toThrow(
    new Error(`cannot use the kubeconfig ${kubeconfig}: ${why}`),
  );
});

test("without a kubeconfig it takes the pod's service account, if there is a pod", () => {
  vi.stubEnv("KUBERNETES_SERVICE_HOST", "");
  expect(() => new KubernetesSource({ log })).toThrow("not running in a Kubernetes pod");

  vi.stubEnv("KUBERNETES_SERVICE_HOST", "::1");
  vi.stubEnv("KUBERNETES_SERVICE_PORT", "6443");
  expect(readAccess(undefined)).toMatchObject({
    cluster: { server: "https://[::1]:6443" },
    user: { tokenFile: "token" },
  });
});
