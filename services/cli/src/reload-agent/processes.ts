import { readdir, readFile } from "node:fs/promises";
import { constants } from "node:os";

export type ReloadSignal = "HUP" | "USR1" | "USR2";

/** The kernel keeps this much of a program's name. */
const NAME_LENGTH = 15;

const SHARING = "in a pod, set shareProcessNamespace: true";

/** Undefined if it has gone, or if this system has no /proc. */
async function describeProcess(pid: number) {
  const status = await readFile(`/proc/${pid}/status`, "utf8").catch(() => undefined);
  if (status === undefined) return undefined;
  const field = (name: string) => new RegExp(`^${name}:\\t(.*)$`, "m").exec(status)?.[1] ?? "";
  const mask = (name: string) => BigInt(`0x0${field(name)}`);
  return {
    pid,
    name: field("Name"),
    parent: Number(field("PPid")),
    isZombie: field("State").startsWith("Z"),
    // A program that reads its signals from a descriptor blocks them, and has no handler.
    awaited: mask("SigCgt") | mask("SigBlk"),
  };
}

export async function pidInFile(file: string): Promise<number> {
  const text = await readFile(file, "utf8").catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(`${file}: cannot read it (${code}); has the workload started?`);
  });
  // Zero and negative numbers would signal whole groups.
  if (!/^[1-9]\d{0,8}$/.test(text.trim())) throw new Error(`${file}: does not hold one process id`);
  return Number(text);
}

/** Workers share their master's name, and it is the master that reloads. */
export async function pidNamed(name: string): Promise<number> {
  const parents = new Map<number, number>();
  for (const pid of (await readdir("/proc")).map(Number)) {
    const found = pid > 0 && pid !== process.pid ? await describeProcess(pid) : undefined;
    if (found?.name === name.slice(0, NAME_LENGTH) && !found.isZombie) parents.set(pid, found.parent);
  }
  const masters = [...parents].flatMap(([pid, parent]) => (parents.has(parent) ? [] : pid));
  const [master, another] = masters;
  if (master === undefined) throw new Error(`no process is named ${name}; ${SHARING}`);
  if (another) throw new Error(`several processes are named ${name} (${masters.join(", ")}); use --pid-file`);
  return master;
}

/** These signals kill a process that does not await them: one that is still starting, or has a dead one's id. */
export async function sendSignal(pid: number, name: ReloadSignal): Promise<void> {
  const signal = `SIG${name}` as const;
  if (pid === process.pid) throw new Error(`process ${pid} is this agent; ${SHARING}`);
  const target = await describeProcess(pid);
  if (target?.isZombie) throw new Error(`process ${pid} has ended`);
  if (target && !(target.awaited & (1n << BigInt(constants.signals[signal] - 1))))
    throw new Error(`process ${pid} (${target.name}) does not handle ${signal}, which would kill it`);
  try {
    process.kill(pid, signal);
  } catch (error) {
    const isForbidden = (error as NodeJS.ErrnoException).code === "EPERM";
    throw new Error(
      isForbidden
        ? `may not signal process ${pid}; run the agent as the workload's user`
        : `there is no process ${pid}; ${SHARING}`,
    );
  }
}
