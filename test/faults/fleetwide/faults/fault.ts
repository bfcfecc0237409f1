import type { Deployment } from "../deployment/deployment.ts";
import type { Random } from "../random.ts";

/** What a fault may use. */
export interface Scene extends Deployment {
  random: Random;
  /** Lets the fault last, while the sources go on changing. Some draws outlast every deadline and lease. */
  lasts(): Promise<void>;
  /** Waits until a change that is made now has reached every proxy. */
  flows(): Promise<void>;
  /** The same, of a replica's standing in for one that has just been lost. The time is reported. */
  carriesOn(): Promise<void>;
  /** For what must stay as it is until the proxies have been checked. */
  afterwards(restore: () => unknown): void;
}

export interface Fault {
  name: string;
  /** Whether it restarts any of Chancery's processes, whose memory then starts afresh. */
  restarts?: boolean;
  /** The fault has ended when this resolves. */
  inject(scene: Scene): Promise<void>;
}

/** All at once. It ends when the last one does. */
export const together = (...faults: Fault[]): Fault => ({
  name: faults.map(({ name }) => name).join("+"),
  restarts: faults.some(({ restarts }) => restarts),
  async inject(scene) {
    await Promise.all(
      faults.map(({ name, inject }) => inject({ ...scene, random: scene.random.fork(name) })),
    );
  },
});
