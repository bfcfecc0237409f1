import { execFile } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual, promisify } from "node:util";
import type { Json } from "../json.ts";
import { addNeighbour, type Neighbour } from "../network/neighbour.ts";
import { hostAddress } from "../network/private-network.ts";
import { removeDir, tempDir } from "../paths.ts";
import { type Api, pathOf } from "./api.ts";
import { Container } from "./container.ts";
import { environmentOf, expand, type Sources } from "./environment.ts";
import type { HostsFile } from "./hosts-file.ts";
import { findImage, mountsOf } from "./images.ts";
import type { Jail, Mount } from "./jail.ts";
import { podStatus, type Slot, succeeded } from "./pod-status.ts";
import type { ApiAccess } from "./service-accounts.ts";
import { Volume } from "./volume.ts";

const SET_UP_RETRY = 250;
const LONGEST_BACK_OFF = 10_000;

/** What a cluster gives to all its Pods. */
export interface Surroundings extends Sources {
  hosts: HostsFile;
  apiAccess: ApiAccess;
}

/** Runs one Pod, in a network namespace of its own, from its binding to its deletion. */
export class Pod {
  readonly finished: Promise<void>;
  readonly #api: Api;
  readonly #sources: Surroundings;
  readonly #dir = tempDir("pod");
  readonly #init: Slot[];
  readonly #main: Slot[];
  readonly #volumes = new Map<string, Volume>();
  readonly #ending = new AbortController();
  #object: Json;
  #network: Neighbour | undefined;
  #token: Mount | undefined;
  #status: Json;
  #writes = Promise.resolve();

  constructor(object: Json, api: Api, sources: Surroundings) {
    this.#object = object;
    this.#api = api;
    this.#sources = sources;
    const { initContainers = [], containers, volumes = [] } = object.spec;
    const waiting = { waiting: { reason: "ContainerCreating" } };
    const slotFor = (spec: Json): Slot => ({ spec, state: waiting, restartCount: 0, log: [] });
    this.#init = initContainers.map(slotFor);
    this.#main = containers.map(slotFor);
    for (const spec of volumes) this.#volumes.set(spec.name, new Volume(spec, join(this.#dir, spec.name)));
    this.finished = this.#live().catch((error) => api.log(`${this.name}: ${error}`));
  }

  get name(): string {
    return `${this.#object.metadata.namespace}/${this.#object.metadata.name}`;
  }

  get slots(): Slot[] {
    return [...this.#init, ...this.#main];
  }

  update(object: Json): void {
    const isNew = object !== this.#object;
    this.#object = object;
    if (isNew) this.refreshVolumes();
    if (!object.metadata.deletionTimestamp) return;
    this.#ending.abort();
    for (const { run } of this.slots) void run?.stop(object.metadata.deletionGracePeriodSeconds);
  }

  refreshVolumes(): void {
    if (this.#ending.signal.aborted) return;
    for (const volume of this.#volumes.values()) {
      try {
        volume.refresh(this.#object, this.#sources);
      } catch {
        // A running container keeps its files, and one that waits for them says why.
      }
    }
  }

  kill(): void {
    this.#ending.abort();
    for (const { run } of this.slots) run?.kill();
  }

  async #live(): Promise<void> {
    const { metadata, spec } = this.#object;
    const network = await addNeighbour();
    try {
      this.#network = network;
      // Only on request, since few Pods here use one.
      if (spec.automountServiceAccountToken)
        this.#token = await this.#sources.apiAccess.grant(this.#object, join(this.#dir, ".token"));
      for (const { name, value } of spec.securityContext?.sysctls ?? [])
        await setSysctl(network, name, value);
      for (const slot of this.#init)
        await this.#keepRunning(slot, network, spec.restartPolicy === "Never" ? "Never" : "OnFailure");
      if (this.#init.every(succeeded)) {
        await Promise.all(this.#main.map((slot) => this.#keepRunning(slot, network, spec.restartPolicy)));
      }
      while (!this.#ending.signal.aborted) await this.#pause(LONGEST_BACK_OFF);
    } finally {
      await network.remove();
      removeDir(this.#dir);
    }
    await this.#writes;
    const now = { gracePeriodSeconds: 0, preconditions: { uid: metadata.uid } };
    await this.#api.write("DELETE", pathOf("pods", metadata), now);
  }

  async #keepRunning(slot: Slot, network: Neighbour, restartPolicy: string): Promise<void> {
    while (!this.#ending.signal.aborted) {
      try {
        slot.run = this.#start(slot, network);
      } catch (error) {
        this.#enter(slot, { waiting: { reason: "CreateContainerConfigError", message: String(error) } });
        await this.#pause(SET_UP_RETRY);
        continue;
      }
      const { startedAt } = slot.run;
      this.#enter(slot, { running: { startedAt } });
      const exitCode = await slot.run.exited;
      const restarts = restartPolicy === "Always" || (restartPolicy === "OnFailure" && exitCode !== 0);
      if (!restarts || this.#ending.signal.aborted) {
        return this.#enter(slot, {
          terminated: { exitCode, startedAt, finishedAt: new Date().toISOString() },
        });
      }
      this.#api.log(`${this.name}: ${slot.spec.name} ended with status ${exitCode}, and restarts`);
      this.#enter(slot, { waiting: { reason: "CrashLoopBackOff", message: `exit status ${exitCode}` } });
      await this.#pause(Math.min(500 * 2 ** slot.restartCount, LONGEST_BACK_OFF));
      slot.restartCount++;
    }
  }

  #start({ spec, log }: Slot, network: Neighbour): Container {
    const pod = { ...this.#object, status: { podIP: network.address, hostIP: hostAddress } };
    for (const volume of this.#volumes.values()) volume.refresh(pod, this.#sources);
    const image = findImage(spec.image);
    const { hosts, apiAccess } = this.#sources;
    const variables = { ...apiAccess.variables, ...environmentOf(spec, pod, this.#sources) };
    const security = { ...pod.spec.securityContext, ...spec.securityContext };
    const mounted = (spec.volumeMounts ?? []).map(({ name, mountPath, subPath = "", readOnly }: Json) => {
      const { dir, writable } = this.#volumes.get(name) as Volume;
      return { from: join(dir, subPath), to: mountPath, writable: writable && !readOnly };
    });
    const jail: Jail = {
      user: userOf(security),
      dir: mkdtempSync(join(this.#dir, ".container-")),
      hostname: pod.metadata.name.slice(0, 63).replace(/[-.]+$/, ""),
      mounts: [...mountsOf(image), ...hosts.mounts, ...(this.#token ? [this.#token] : []), ...mounted],
      bin: image.bin,
      readOnlyRoot: security.readOnlyRootFilesystem === true,
      variables,
    };
    return new Container({
      spec,
      command: [...(spec.command ?? image.entrypoint), ...(spec.args ?? [])].map((word) =>
        expand(word, variables),
      ),
      jail,
      network,
      graceSeconds: pod.spec.terminationGracePeriodSeconds,
      onLine: (text) => log.push({ time: Date.now(), text }),
      onChange: () => this.#report(),
    });
  }

  #enter(slot: Slot, state: Json): void {
    slot.state = state;
    this.#report();
  }

  #report(): void {
    this.#writes = this.#writes.then(async () => {
      const facts = { address: this.#network?.address, init: this.#init, main: this.#main };
      const status = podStatus(facts, this.#status);
      if (isDeepStrictEqual(status, this.#status)) return;
      this.#status = status;
      await this.#api.setStatus("pods", this.#object, status);
    });
  }

  #pause(ms: number): Promise<void> {
    return sleep(ms, undefined, { signal: this.#ending.signal }).catch(() => {});
  }
}

/** No image here names a user of its own. */
function userOf({ runAsUser = 0, runAsGroup = 0, runAsNonRoot, fsGroup, supplementalGroups = [] }: Json) {
  if (runAsNonRoot && runAsUser === 0)
    throw new Error("runAsNonRoot is set, and the container would run as root");
  return { uid: runAsUser, gid: runAsGroup, groups: [supplementalGroups, fsGroup ?? []].flat() };
}

async function setSysctl(network: Neighbour, name: string, value: string): Promise<void> {
  // Any other would reach beyond the Pod.
  if (!name.startsWith("net.")) throw new Error(`the pod runner sets only net.* sysctls, not ${name}`);
  const file = `/proc/sys/${name.replaceAll(".", "/")}`;
  await promisify(execFile)(...network.wrap("sh", ["-c", 'echo "$1" >"$2"', "sh", value, file]));
}
