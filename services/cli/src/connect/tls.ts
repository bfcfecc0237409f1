import { TlsFollower, type TlsNeed } from "@chancery/lifecycle";
import type { Context } from "../run-service.ts";
import { type TlsFlags, tlsIn } from "../values.ts";

export interface TlsUse<Prefix extends string> {
  /** Of the flags: "" for `--tls-dir`, "ops" for `--ops-tls-dir`. */
  readonly prefix: Prefix;
  /** Labels the expiry metric and the log. */
  readonly use: string;
  readonly needs: TlsNeed;
}

/** Follows the files that a family of flags names, for the life of the process. Undefined if it names none. */
export async function openTls<Prefix extends string>(
  { prefix, use, needs }: TlsUse<Prefix>,
  flags: TlsFlags<NoInfer<Prefix>>,
  { own, telemetry, certificates }: Context,
): Promise<TlsFollower | undefined> {
  const location = await tlsIn(prefix, flags);
  if (!location) return undefined;
  const follower = await TlsFollower.open(location, { needs, log: telemetry.log.child({ use }) }).catch(
    (cause) => {
      throw new Error(`cannot set up TLS for ${use}`, { cause });
    },
  );
  certificates.add(use, follower);
  return own(follower);
}

export interface XdsTlsFlags extends TlsFlags {
  readonly insecure?: boolean;
}

/** For whoever serves xDS. */
export async function openXdsTls(flags: XdsTlsFlags, context: Context): ReturnType<typeof openTls> {
  const tls = await openTls({ prefix: "", use: "xds", needs: "both" }, flags, context);
  if (tls || flags.insecure) return tls;
  throw new Error(
    "the edge sends private keys; give --tls-dir, or pass --insecure and keep its port private",
  );
}
