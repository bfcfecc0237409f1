import { readFile } from "node:fs/promises";
import { type Stoppable, Worker } from "@chancery/lifecycle";
import { Sealer } from "@chancery/seal";
import type { Logger } from "@chancery/telemetry";

const POLL_MS = 1_000;

/** Reads the file by its path each time, and so follows kubelet's symlink swap. A bad file changes nothing. */
export function followSealKey(file: string, log: Logger, onKey: (sealer: Sealer) => void): Stoppable {
  const look = async () => onKey(await Sealer.fromPem(await readFile(file, "utf8")));
  const worker = new Worker(look, { task: `follow the seal key in ${file}`, log, everyMs: POLL_MS });
  void worker.kick();
  return worker;
}
