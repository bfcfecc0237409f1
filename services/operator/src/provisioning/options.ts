export interface ProxyOptions {
  /** The edges, as a pod reaches them. */
  readonly xds: { readonly host: string; readonly port: number };
  /** This cluster's standby, as a pod reaches it. */
  readonly standby?: ProxyOptions["xds"] | undefined;
  /** The edges take no client certificate. */
  readonly insecure: boolean;
  /** For a fleet that names none, from the next time that its pods are reshaped. */
  readonly image: string;
}
