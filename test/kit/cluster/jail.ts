import { chmodSync, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { onPath } from "../tools/on-path.ts";

export interface Mount {
  from: string;
  to: string;
  writable?: boolean;
}

export interface Jail {
  /** An empty directory for the root. Mounts exist only in the container, so removing it removes nothing else. */
  dir: string;
  hostname: string;
  mounts: Mount[];
  readOnlyRoot: boolean;
  user: { uid: number; gid: number; groups: number[] };
  variables: Record<string, string>;
  /** Goes first on PATH. */
  bin?: string | undefined;
}

const UID_MAP = "/proc/self/uid_map";

/** An ordinary user's namespace has one user in it, and every container then runs as that one. */
export const CAN_CHANGE_USER = existsSync(UID_MAP) && !/\s1\s*$/.test(readFileSync(UID_MAP, "utf8"));

const FROM_HOST = ["/bin", "/lib", "/lib64", "/usr/bin", "/usr/lib", "/usr/lib64"];
const FROM_KERNEL = ["/dev", "/proc", "/sys"];
const PATH = "/usr/local/bin:/usr/bin:/bin";

/** Prepares a root of its own for a container, and gives the command line that runs `command` in it. */
export function jailed(jail: Jail, command: string[]): string[] {
  const root = join(jail.dir, "root");
  mkdirSync(join(root, "tmp"), { recursive: true });
  chmodSync(join(root, "tmp"), 0o1777);

  const mounts = [...FROM_HOST.filter(existsSync).map((path) => ({ from: path, to: path })), ...jail.mounts];
  for (const { from, to } of mounts) makeMountPoint(join(root, to), from);
  for (const path of FROM_KERNEL) mkdirSync(join(root, path));
  const entry = (from: string, to: string, type: string, options: string) =>
    `${[from, join(root, to)].map((path) => path.replaceAll(" ", "\\040")).join(" ")} ${type} ${options}\n`;
  const table = [
    entry(root, "", "none", jail.readOnlyRoot ? "bind,ro" : "bind"),
    ...FROM_KERNEL.map((path) => entry(path, path, "none", "rbind")),
    entry("shm", "/dev/shm", "tmpfs", "mode=1777"),
    ...mounts.map(({ from, to, writable }: Mount) => entry(from, to, "none", writable ? "bind" : "bind,ro")),
  ];
  const fstab = join(jail.dir, "fstab");
  writeFileSync(fstab, table.join(""));

  const script = 'mount --all --fstab "$1"; hostname "$2"; shift 2; exec "$@"';
  const setUp = ["unshare", "--mount", "--uts", "sh", "-ec", script, "sh", fstab, jail.hostname];
  return [...setUp, ...enter(jail, root), ...command];
}

/** The command line that runs `command` beside a jailed process. */
export function beside(pid: number, jail: Jail, command: string[]): string[] {
  const namespaces = ["nsenter", `--target=${pid}`, "--mount", "--uts", "--net"];
  return [...namespaces, ...enter(jail, join(jail.dir, "root")), ...command];
}

function enter({ user: { uid, gid, groups }, hostname, variables, bin }: Jail, root: string): string[] {
  const environment = Object.entries({
    PATH: bin ? `${bin}:${PATH}` : PATH,
    HOSTNAME: hostname,
    ...variables,
  }).map((pair) => pair.join("="));
  const identity = CAN_CHANGE_USER ? [`--userspec=+${uid}:+${gid}`, `--groups=${[gid, ...groups]}`] : [];
  return ["env", "-i", ...environment, onPath("chroot") ?? "chroot", ...identity, root];
}

function makeMountPoint(path: string, source: string): void {
  const isDirectory = statSync(source).isDirectory();
  mkdirSync(isDirectory ? path : dirname(path), { recursive: true });
  if (!isDirectory) writeFileSync(path, "");
}
