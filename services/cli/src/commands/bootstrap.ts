import { mkdir, readFile, writeFile } from "node:fs/promises";
import { hostname } from "node:os";
import { join, resolve } from "node:path";
import { renderBootstrap, renderSdsFiles } from "@chancery/envoy";
import { homeOf } from "@chancery/xds";
import { EXIT, type ExitStatus } from "../exit.ts";
import { clusterIn, edgeAddressIn, fleetIn, pathIn, portIn } from "../values.ts";

interface Flags {
  readonly fleet: string;
  readonly xds: string;
  readonly standby?: string;
  readonly cluster?: string;
  readonly nodeId?: string;
  readonly adminPort: string;
  readonly opsPort?: string;
  readonly tlsDir?: string;
  readonly sdsDir?: string;
  readonly sotw?: boolean;
}

const asText = (json: unknown): string => `${JSON.stringify(json, null, 2)}\n`;

export async function run(flags: Flags): Promise<ExitStatus> {
  const xds = edgeAddressIn("--xds", flags.xds);
  const standby = flags.standby === undefined ? undefined : edgeAddressIn("--standby", flags.standby);
  const tls = await foldersIn(flags);
  const bootstrap = renderBootstrap({
    fleet: fleetIn(flags.fleet),
    nodeId: flags.nodeId || hostname(),
    ...(flags.cluster !== undefined && { cluster: clusterIn(flags.cluster) }),
    xds,
    standby,
    ...(tls && { tls }),
    ...portsIn(flags),
    sotw: flags.sotw ?? false,
  });
  if (tls) await writeSdsFiles(tls.sdsDir, renderSdsFiles(tls.dir, xds.host, standby && homeOf(flags.fleet)));
  process.stdout.write(asText(bootstrap));
  return EXIT.fine;
}

function portsIn(flags: Flags) {
  const adminPort = portIn("--admin-port", flags.adminPort);
  if (flags.opsPort === undefined) return { adminPort };
  const opsPort = portIn("--ops-port", flags.opsPort);
  if (adminPort === 0 || opsPort === 0 || adminPort === opsPort)
    throw new Error("--ops-port leads to --admin-port; give two different ports, and neither as 0");
  return { adminPort, opsPort };
}

/** With a folder of their own for the SDS files, the certificates need not be on this machine yet. */
async function foldersIn({ tlsDir, sdsDir }: Flags) {
  if (tlsDir === undefined) {
    if (sdsDir !== undefined)
      throw new Error("--sds-dir is for a proxy with a certificate; give --tls-dir too");
    return undefined;
  }
  return {
    dir: resolve(tlsDir),
    sdsDir: resolve(sdsDir ?? (await pathIn("--tls-dir", tlsDir, "directory"))),
  };
}

async function writeSdsFiles(directory: string, files: Record<string, unknown>): Promise<void> {
  try {
    await mkdir(directory, { recursive: true });
    for (const [name, json] of Object.entries(files)) {
      const [path, text] = [join(directory, name), asText(json)];
      // Another Envoy may be reading it.
      if ((await readFile(path, "utf8").catch(() => undefined)) !== text) await writeFile(path, text);
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Error(
      `cannot write Envoy's SDS files in ${directory} (${code}); give --sds-dir a folder that this command can write and Envoy can read`,
    );
  }
}
