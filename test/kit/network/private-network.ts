import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { networkInterfaces } from "node:os";
import { tiedToThisProcess } from "../child.ts";
import { tempDir } from "../paths.ts";
import { onPath } from "../tools/on-path.ts";

/** Addresses of this host inside the private network. Kubernetes refuses loopback endpoints. */
export const backendAddresses = ["10.213.0.1", "10.213.0.2", "10.213.0.3", "10.213.0.4"] as const;

export const HOW_TO_GET_NETWORK =
  "the private network is missing: run `npm test` on Linux, with util-linux and iproute2 installed, " +
  "as root or with unprivileged user namespaces allowed";

const MARKER = "CHANCERY_TEST_PRIVATE_NETWORK";

export function inPrivateNetwork(): boolean {
  const onLoopback = networkInterfaces().lo?.some(({ address }) => address === backendAddresses[0]);
  return process.env[MARKER] === "1" && onLoopback === true;
}

/** Where servers listen so that every Envoy reaches them: loopback unless in the private network. */
export const hostAddress: string = inPrivateNetwork() ? backendAddresses[0] : "127.0.0.1";

/**
 * Runs a command in new network and PID namespaces, where nothing has a route out and no process
 * outlives it, or directly where they cannot be made. Gives its exit status.
 */
export async function runInPrivateNetwork(command: string, args: readonly string[]): Promise<number> {
  const env = {
    ...process.env,
    // Debian keeps `ip` off an ordinary user's PATH.
    PATH: `${process.env.PATH}:/usr/sbin:/sbin`,
    // Removed from here, since an interrupted command cannot clear up after itself.
    TMPDIR: tempDir("run"),
  };
  const obstacle = findObstacle(env);
  if (obstacle) console.error(`Running without a private network: ${obstacle}`);
  const invocation = obstacle
    ? tiedToThisProcess(command, args)
    : tiedToThisProcess("unshare", unshareArgs([command, ...args]));
  // Ctrl-C reaches the command too; outlive it, so that it can clean up.
  const wait = () => {};
  process.on("SIGINT", wait);
  const [status] = await once(spawn(...invocation, { env, stdio: "inherit" }), "exit");
  process.off("SIGINT", wait);
  return status ?? 1;
}

function unshareArgs(command: readonly string[]): string[] {
  const script = [
    "ip link set lo up",
    ...backendAddresses.map((address) => `ip address add ${address}/32 dev lo`),
    `export ${MARKER}=1`,
    // No `exec`: the shell stays as PID 1 and reaps orphans.
    '"$@"',
    "exit",
  ].join("\n");
  const asRoot = isRoot() ? [] : ["--map-root-user"];
  const namespaces = ["--net", "--mount", "--pid", "--fork", "--mount-proc", "--kill-child"];
  return [...asRoot, ...namespaces, "sh", "-ec", script, "sh", ...command];
}

function findObstacle(env: NodeJS.ProcessEnv): string | undefined {
  if (process.platform !== "linux") return "namespaces need Linux";
  if (!onPath("unshare", env)) return "`unshare` is missing; install util-linux";
  if (!onPath("ip", env) && isRoot() && onPath("apt-get", env)) installIproute2();
  if (!onPath("ip", env)) return "`ip` is missing; install iproute2";
  const trial = spawnSync("unshare", unshareArgs(["true"]), { env, encoding: "utf8" });
  return trial.status === 0 ? undefined : `namespaces cannot be made (${trial.stderr.trim()})`;
}

function installIproute2(): void {
  console.error("Installing iproute2 with apt-get");
  spawnSync("apt-get", ["update"], { stdio: ["ignore", 2, 2] });
  spawnSync("apt-get", ["install", "--yes", "--no-install-recommends", "iproute2"], {
    stdio: ["ignore", 2, 2],
  });
}

function isRoot(): boolean {
  return process.getuid?.() === 0;
}
