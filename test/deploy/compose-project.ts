// Runs docker-compose.yml with no engine: each service's own command, in a root and a network namespace of its own.
import { execFile, execFileSync } from "node:child_process";
import { chmodSync, cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { HostsFile } from "../kit/cluster/hosts-file.ts";
import { findImage, mountsOf } from "../kit/cluster/images.ts";
import { beside, CAN_CHANGE_USER, type Jail, jailed } from "../kit/cluster/jail.ts";
import { Child, type Json, repositoryRoot, tempDir, tools } from "../kit/index.ts";
import { addNeighbour, type Neighbour } from "../kit/network/neighbour.ts";

/** As the Dockerfile has it. */
const OUR_USER = "1000:1000";

/** As Compose reads it, from a copy, so that a test may edit the manifests. */
function readConfig(): Json {
  const copy = tempDir("compose");
  for (const name of ["docker-compose.yml", "deploy"])
    cpSync(join(repositoryRoot, name), join(copy, name), { recursive: true });
  const args = ["--file", join(copy, "docker-compose.yml"), "config", "--format", "json"];
  return JSON.parse(execFileSync(tools.path("docker-compose"), args, { encoding: "utf8" }));
}

/** As an engine makes one: root's, and open to all to read. */
function newVolume(): string {
  const folder = tempDir("volume");
  chmodSync(folder, 0o755);
  return folder;
}

export class Project {
  readonly services: Record<string, Json>;
  /** Local folders, by name. */
  readonly volumes: Record<string, string>;
  readonly containers = new Map<string, { process: Child; jail: Jail }>();
  readonly #hosts = new HostsFile();
  readonly #networks = new Map<string, Neighbour>();

  constructor() {
    const { services, volumes } = readConfig();
    this.services = services;
    this.volumes = Object.fromEntries(Object.keys(volumes).map((name) => [name, newVolume()]));
  }

  addressOf(name: string): string {
    return this.#network(name).address;
  }

  /** Starts these services, once `init` has ended well. */
  async up(names: string[]): Promise<void> {
    writeFileSync("/proc/sys/net/ipv4/ip_forward", "1");
    for (const name of ["init", ...names]) await this.#connect(name);
    await this.runInit();
    for (const name of names) this.start(name);
  }

  async runInit(): Promise<void> {
    const init = this.start("init");
    if ((await init.exited) !== 0) throw init.failure("failed");
  }

  start(name: string): Child {
    const {
      image = "chancery",
      build,
      entrypoint,
      command,
      working_dir = "/",
      ...service
    } = this.services[name];
    const found = findImage(image);
    const [uid, gid] = (service.user ?? (build ? OUR_USER : "0:0")).split(":").map(Number);
    const mounts = (service.volumes ?? []).map(({ source, target, read_only }: Json) => ({
      from: this.volumes[source] ?? source,
      to: target,
      writable: !read_only,
    }));
    const jail: Jail = {
      dir: tempDir(name),
      hostname: name,
      mounts: [...mountsOf(found), ...this.#hosts.mounts, ...mounts],
      bin: found.bin,
      readOnlyRoot: service.read_only === true,
      user: { uid, gid, groups: [] },
      variables: { ...service.environment, ...(!CAN_CHANGE_USER && { OWNER: "0:0" }) },
    };
    const words = ["env", `--chdir=${working_dir}`, ...(entrypoint ?? found.entrypoint), ...(command ?? [])];
    const [program = "", ...args] = jailed(jail, words);
    const process = new Child(...this.#network(name).wrap(program, args), { name });
    this.containers.set(name, { process, jail });
    return process;
  }

  /** As `docker compose exec`. */
  async exec(name: string, command: string[]): Promise<string> {
    const container = this.containers.get(name);
    if (!container?.process.pid) throw new Error(`${name} has not started`);
    if (!container.process.running) throw container.process.failure("has ended");
    const [program = "", ...args] = beside(container.process.pid, container.jail, command);
    return (await promisify(execFile)(program, args)).stdout;
  }

  async down(): Promise<void> {
    await Promise.all([...this.containers.values()].map(({ process }) => process.kill()));
    await Promise.all([...this.#networks.values()].map((network) => network.remove()));
  }

  async #connect(name: string): Promise<void> {
    const fixed = Object.values<Json>(this.services[name].networks ?? {}).find((one) => one?.ipv4_address);
    const network = await addNeighbour(fixed?.ipv4_address);
    this.#networks.set(name, network);
    this.#hosts.set(name, network.address);
  }

  #network(name: string): Neighbour {
    const network = this.#networks.get(name);
    if (!network) throw new Error(`${name} is not up`);
    return network;
  }
}
