import { renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DirectoryWriter, KubernetesWriter } from "@chancery/source";
import { silentTelemetry } from "@chancery/telemetry";
import { expect, onTestFinished } from "vitest";
import { eventually, manifests, tempDir } from "../../../../test/kit/index.ts";
import { dataOf, decodedDataOf } from "../certificates/own-objects.ts";
import { CONFIG_MAP, SECRET, TLS_CERTIFICATE } from "../object-types.ts";
import { operated } from "./operated.ts";

const quiet = silentTelemetry().log;
let namespaces = 0;

/** A user of an empty directory. */
export function inDirectory() {
  const directory = tempDir();
  const fileOf = ({ kind, metadata }) => join(directory, `${kind}-${metadata.name}.json`);
  const openWriter = (log) => new DirectoryWriter({ directory, log, pollMs: 200 });
  return {
    directory,
    ...userOf("default", openWriter, openWriter(quiet), {
      apply(manifest) {
        writeFileSync(join(directory, ".draft"), JSON.stringify(manifest));
        renameSync(join(directory, ".draft"), fileOf(manifest));
      },
      delete: (manifest) => rmSync(fileOf(manifest)),
    }),
  };
}

/** A user of a new namespace, whose operators have the restricted user's rights. */
export async function inCluster(kubernetes) {
  const namespace = `test-${++namespaces}`;
  await kubernetes.apply(manifests.namespace(namespace));
  const collection = `/apis/${TLS_CERTIFICATE.apiVersion}/namespaces/${namespace}/${TLS_CERTIFICATE.plural}`;
  onTestFinished(() => kubernetes.request("DELETE", collection));
  const tuning = { maxBackoffMs: 200 };
  const openWriter = (log) =>
    new KubernetesWriter({ kubeconfig: kubernetes.restricted.kubeconfig, log, ...tuning });
  const admin = new KubernetesWriter({ kubeconfig: kubernetes.kubeconfig, log: quiet });
  return userOf(namespace, openWriter, admin, kubernetes);
}

function userOf(namespace, openWriter, writer, source) {
  onTestFinished(() => writer.stop());
  const { objects } = writer;
  const placed = (manifest) => ({ ...manifest, metadata: { ...manifest.metadata, namespace } });
  const get = (type, name) => objects.get(type, { namespace, name });
  const statusOf = async (name) => (await get(TLS_CERTIFICATE, name))?.status;
  const apply = async (manifest) => source.apply(placed(manifest));
  return {
    ...operated(openWriter),
    namespace,
    objects,
    get,
    statusOf,
    apply,
    remove: async (manifest) => source.delete(placed(manifest)),
    declare: (name, spec) => apply(manifests.tlsCertificate(name, spec)),
    entriesOf: async (name) => decodedDataOf(await get(SECRET, name)),
    bundleOf: async (name) => dataOf(await get(CONFIG_MAP, name))["ca.crt"],
    /** Waits for a reason of the Ready condition, and gives the status. */
    becomes: (name, reason, check = (_status) => {}) =>
      eventually(async () => {
        const status = await statusOf(name);
        expect(status?.conditions).toContainEqual(expect.objectContaining({ type: "Ready", reason }));
        await check(status);
        return status;
      }),
  };
}
