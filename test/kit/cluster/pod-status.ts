import type { Json } from "../json.ts";
import { hostAddress } from "../network/private-network.ts";
import type { Container } from "./container.ts";

/** What is known of one of a Pod's containers, across its restarts. */
export interface Slot {
  spec: Json;
  run?: Container;
  state: Json;
  restartCount: number;
  log: { time: number; text: string }[];
}

export interface PodFacts {
  address: string | undefined;
  init: Slot[];
  main: Slot[];
}

/** A condition keeps the time that it has in `previous` unless it changes. */
export function podStatus({ address, init, main }: PodFacts, previous: Json): Json {
  const now = new Date().toISOString();
  const ready = main.every(({ run }) => run?.ready);
  const facts = {
    PodScheduled: true,
    Initialized: init.every(succeeded),
    ContainersReady: ready,
    Ready: ready,
  };
  return {
    phase: phaseOf(main),
    startTime: previous?.startTime ?? now,
    hostIP: hostAddress,
    ...(address && { podIP: address, podIPs: [{ ip: address }] }),
    conditions: Object.entries(facts).map(([type, holds]) => {
      const status = holds ? "True" : "False";
      const unchanged = previous?.conditions.find((old: Json) => old.type === type && old.status === status);
      return unchanged ?? { type, status, lastTransitionTime: now };
    }),
    initContainerStatuses: init.map(containerStatus),
    containerStatuses: main.map(containerStatus),
  };
}

export function succeeded({ state }: Slot): boolean {
  return state.terminated?.exitCode === 0;
}

function phaseOf(slots: Slot[]): string {
  if (slots.every(({ state }) => state.terminated)) return slots.every(succeeded) ? "Succeeded" : "Failed";
  return slots.every(({ run }) => run) ? "Running" : "Pending";
}

function containerStatus({ spec, run, state, restartCount }: Slot): Json {
  const { ready = false, started = false } = run ?? {};
  return { name: spec.name, image: spec.image, imageID: "", ready, started, state, restartCount };
}
