import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import type { Address } from "@chancery/lifecycle";

const MAX_BYTES = 64 * 2 ** 20;

export interface Admin {
  /** The node's cluster. */
  readonly fleet: string;
  /** The DNS names of each leaf that Envoy has loaded, by `plainSerial`. */
  readonly loaded: ReadonlyMap<string, readonly string[]>;
}

/** Programs differ in case and in leading zeros. */
export const plainSerial = (serial: string): string => serial.toLowerCase().replace(/^0+(?=.)/, "");

const field = (value: unknown, name: string): unknown => (value as Record<string, unknown> | null)?.[name];
const items = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

async function getJson(at: Address, path: string, timeoutMs: number): Promise<unknown> {
  const signal = AbortSignal.timeout(timeoutMs);
  const request = get({ ...at, path, signal, agent: false });
  try {
    const [response] = (await once(request, "response")) as [IncomingMessage];
    // From here on the response reports them.
    request.on("error", () => {});
    if (response.statusCode !== 200) throw new Error(`${path} answered ${response.statusCode}`);
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of response) {
      size += chunk.length;
      if (size > MAX_BYTES) throw new Error(`${path} is over ${MAX_BYTES / 2 ** 20} MiB`);
      chunks.push(chunk);
    }
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch (error) {
    if (signal.aborted) throw new Error(`no answer within ${timeoutMs / 1000} s`);
    throw error instanceof SyntaxError ? new Error(`${path} is not Envoy's`) : error;
  } finally {
    request.destroy();
  }
}

/** /config_dump would not do: it lists a secret that Envoy has rejected as active. */
export async function askAdmin(at: Address, timeoutMs: number): Promise<Admin> {
  const fleet = field(field(await getJson(at, "/server_info", timeoutMs), "node"), "cluster");
  if (typeof fleet !== "string") throw new Error("/server_info names no node.cluster");
  const contexts = items(field(await getJson(at, "/certs", timeoutMs), "certificates"));
  const leaves = contexts.flatMap((context) => items(field(context, "cert_chain")));
  const namesOf = (leaf: unknown) =>
    items(field(leaf, "subject_alt_names"))
      .map((name) => field(name, "dns"))
      .filter((name) => typeof name === "string");
  return {
    fleet,
    loaded: new Map(leaves.map((leaf) => [plainSerial(String(field(leaf, "serial_number"))), namesOf(leaf)])),
  };
}
