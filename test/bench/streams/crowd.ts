import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { type ResourceType, typeUrlFor } from "@chancery/xds";
import type { GrpcTls } from "../../kit/clients/grpc.ts";
import type { Leaf } from "../../kit/index.ts";

export interface Subscription {
  type: ResourceType;
  /** With none, a wildcard. */
  names?: string[];
  /** How many resources a wildcard brings. */
  count?: number;
}

export interface CrowdOptions {
  xds: { address: string; port: number };
  tls?: GrpcTls;
  /** The fleet of each proxy. */
  fleets: string[];
  subscriptionsOf(fleet: string): Subscription[];
  /** How many may await their first answers at a time. */
  atOnce: number;
}

const TIMEOUT = 900_000;

/** Simulated proxies, which begin to connect at once. */
export function gatherCrowd({ xds: { address, port }, tls, fleets, subscriptionsOf, atOnce }: CrowdOptions) {
  const spelledOut = ({ type, names = [], count = names.length }: Subscription) => ({
    typeUrl: typeUrlFor(type),
    names,
    count,
  });
  const subscriptions = Object.fromEntries(
    [...new Set(fleets)].map((fleet) => [fleet, subscriptionsOf(fleet).map(spelledOut)]),
  );
  const updates = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const workerData = { xds: { address, port }, tls, fleets, subscriptions, atOnce, updates };
  const worker = new Worker(new URL("crowd-worker.js", import.meta.url), { workerData, execArgv: [] });
  const answer = () => once(worker, "message", { signal: AbortSignal.timeout(TIMEOUT) });

  return {
    /** Each has ACKed all that it asked for. */
    current: answer(),
    /** How many resources they have been sent since then, in all. */
    updates: () => Atomics.load(updates, 0),
    /** Waits until each has ACKed a response that holds the certificate that `write` sends on its way. */
    async receive({ cert }: Leaf, write: () => Promise<unknown>) {
      // The first line of base64 holds the serial number.
      worker.postMessage(cert.split("\n")[1]);
      await answer();
      await Promise.all([answer(), write()]);
    },
    stop: () => worker.terminate(),
  };
}
