import { APPLY_PATCH, type ApiClient, hasStatus, MERGE_PATCH } from "../kubernetes/api-client.ts";
import { LEASES, pathOf } from "../kubernetes/paths.ts";

export interface Lease {
  readonly metadata: { readonly resourceVersion: string };
  readonly spec?: {
    readonly holderIdentity?: string;
    readonly leaseDurationSeconds?: number;
    readonly leaseTransitions?: number;
    readonly renewTime?: string;
  };
}

/** Only people read these times. Kubernetes wants them in microseconds. */
const timestamp = (): string => new Date().toISOString().replace("Z", "000Z");

/** The calls on one Lease. Each write fails with 409 if the Lease is no longer as it was read. */
export class LeaseLock {
  readonly #api: ApiClient;
  readonly #metadata: { namespace: string; name: string };
  readonly #path: string;

  constructor(api: ApiClient, metadata: { namespace: string; name: string }) {
    this.#api = api;
    this.#metadata = metadata;
    this.#path = pathOf(LEASES, metadata);
  }

  /** Creates it, vacant, if it is missing. Unlike a POST, an apply can be allowed for one name alone. */
  async read(signal: AbortSignal): Promise<Lease> {
    try {
      return await this.#api.send({ method: "GET", path: this.#path, isPoll: true }, signal);
    } catch (error) {
      if (!hasStatus(error, 404)) throw error;
      const body = { apiVersion: LEASES.apiVersion, kind: "Lease", metadata: this.#metadata };
      const path = `${this.#path}?fieldManager=chancery-election`;
      return this.#api.send({ method: "PATCH", path, headers: APPLY_PATCH, body }, signal);
    }
  }

  hold(lease: Lease, holderIdentity: string, seconds: number, signal: AbortSignal): Promise<Lease> {
    const { holderIdentity: holder, leaseTransitions = -1 } = lease.spec ?? {};
    const renewTime = timestamp();
    const acquired = holder !== holderIdentity && {
      acquireTime: renewTime,
      leaseTransitions: leaseTransitions + 1,
    };
    return this.#write(
      lease,
      { holderIdentity, leaseDurationSeconds: seconds, renewTime, ...acquired },
      signal,
    );
  }

  release(lease: Lease, signal: AbortSignal): Promise<Lease> {
    return this.#write(lease, { holderIdentity: "", renewTime: timestamp() }, signal);
  }

  #write({ metadata: { resourceVersion } }: Lease, spec: object, signal: AbortSignal): Promise<Lease> {
    const body = { metadata: { resourceVersion }, spec };
    return this.#api.send({ method: "PATCH", path: this.#path, headers: MERGE_PATCH, body }, signal);
  }
}
