// The client library loads its whole generated API with its kubeconfig reader, which is 75 MiB and half a second.
// A service account, a token or a client certificate needs none of it.
import { readFile } from "node:fs/promises";
import type { RequestOptions } from "node:https";
import { resolve } from "node:path";
import { z } from "zod";
import type { Access } from "./kubeconfig.ts";

const text = z.string().optional();

const fixedAccess = z.object({
  cluster: z.strictObject({
    server: z.string().startsWith("https:"),
    "certificate-authority": text,
    "certificate-authority-data": text,
  }),
  user: z.strictObject({
    token: text,
    tokenFile: text,
    "client-certificate": text,
    "client-certificate-data": text,
    "client-key": text,
    "client-key-data": text,
  }),
});

/** Undefined if the kubeconfig asks for more, such as a plugin or a proxy. */
export async function fixedOptionsOf(access: Access): Promise<RequestOptions | undefined> {
  const { cluster, user } = fixedAccess.safeParse(access).data ?? {};
  if (!cluster || !user) return undefined;
  const pem = async (file: string | undefined, data: string | undefined) =>
    file ? await readFile(resolve(access.directory, file)) : data && Buffer.from(data, "base64");
  return {
    agent: false,
    ca: await pem(cluster["certificate-authority"], cluster["certificate-authority-data"]),
    cert: await pem(user["client-certificate"], user["client-certificate-data"]),
    key: await pem(user["client-key"], user["client-key-data"]),
    headers: user.token ? { Authorization: `Bearer ${user.token}` } : {},
  };
}
