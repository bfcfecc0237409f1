import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type Chancery,
  eventually,
  handshake,
  type LogLine,
  startChancery,
  tools,
} from "../../test/kit/index.ts";
import { listen } from "../../test/kit/network/ports.ts";
import { copyExample, EXAMPLE_PORTS, HOST, type WorkingCopy } from "./working-copy.ts";

const LOOPBACK = "127.0.0.1";
const FLEET = "local.default.web";

/** Runs the example until a signal, and gives the exit status. */
export async function runDemo(): Promise<number> {
  const envoy = findEnvoy();
  const backend = createServer((request, response) =>
    response.end(`Hello from the demo backend: ${request.url}\n`),
  );
  const ports = {
    backend: await listen(backend, LOOPBACK),
    listener: await portPreferring(EXAMPLE_PORTS.listener),
  };
  const copy = await copyExample(ports);
  const xdsPort = await portPreferring(18_000);
  const consolePort = await portPreferring(18_080);

  const flags = [
    "--dir",
    copy.directory,
    "--xds-port",
    `${xdsPort}`,
    "--console-port",
    `${consolePort}`,
    "--log-format",
    "json",
  ];
  const otel = Object.fromEntries(Object.entries(process.env).filter(([name]) => name.startsWith("OTEL_")));
  const dev = startChancery(["dev", ...flags, ...(envoy ? ["--envoy", envoy] : ["--no-envoy"])], {
    env: otel,
  });
  let interrupted = false;
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => {
      interrupted = true;
      void dev.stop();
    });
  }

  try {
    const proxy = await dev.waitForLog(/^(started|to attach) an Envoy/);
    console.log(`\nChancery is running, and serves xDS on ${LOOPBACK}:${xdsPort}.\n`);
    if (proxy.admin) await showRotation(dev, copy, ports.listener);
    else explainAttaching(xdsPort);
    const url = `https://${HOST}:${ports.listener}/`;
    console.log(
      `Try it:\n  curl --cacert '${copy.authorityFile}' --resolve ${HOST}:${ports.listener}:${LOOPBACK} ${url}\n`,
    );
    console.log(`Watch each change arrive in the console:\n  http://${LOOPBACK}:${consolePort}\n`);
    console.log(`Edit the manifests in this folder, and each save is served:\n  ${copy.directory}\n`);
    console.log("Ctrl-C stops everything.\n");
    await relayLogs(dev);
  } catch (error) {
    if (!interrupted) console.error(error);
  }
  await dev.stop();
  if (!interrupted) console.error(`chancery dev has ended:\n${dev.output().slice(-2_000)}`);
  return interrupted ? 0 : 2;
}

function findEnvoy(): string | undefined {
  try {
    return process.env.CHANCERY_ENVOY || tools.fetch("envoy");
  } catch (error) {
    console.error(`No Envoy: ${error instanceof Error ? error.message : error}`);
    return undefined;
  }
}

async function portPreferring(wanted: number): Promise<number> {
  const probe = createServer();
  const port = await listen(probe, LOOPBACK, wanted).catch(() => listen(probe, LOOPBACK));
  await once(probe.close(), "close");
  return port;
}

async function showRotation(dev: Chancery, copy: WorkingCopy, port: number): Promise<void> {
  const served = async () => (await handshake({ address: LOOPBACK, port, servername: HOST })).serial;
  const before = await eventually(served, { timeout: 60_000 });
  // The end of Envoy's start would otherwise be timed as part of the rotation.
  await sleep(300);
  const listing = await dev.waitForLog("listed the source");

  const save = await copy.prepareCertificate();
  const savedAt = performance.now();
  save();
  const after = await eventually(
    async () => {
      const serial = await served();
      if (serial === before) throw new Error("Envoy still serves the old certificate");
      return serial;
    },
    { interval: 1 },
  );
  const seenAfter = performance.now() - savedAt;
  const timeline = await dev.waitForLog((line) => line.hops_ms && line.trace_id !== listing.trace_id);

  console.log("Rotated the certificate. As seen in TLS handshakes with Envoy:");
  console.log(
    `  old serial  ${before}\n  new serial  ${after}  (${seenAfter.toFixed(1)} ms after saving the file)\n`,
  );
  console.log(`Each hop of trace ${timeline.trace_id}:`);
  for (const [hop, time] of Object.entries<number>(timeline.hops_ms)) {
    console.log(`  ${hop.padEnd(8)}${time.toFixed(1).padStart(7)} ms`);
  }
  console.log();
}

function explainAttaching(xdsPort: number): void {
  console.log("No Envoy is running. To attach one:");
  console.log(
    `  node_modules/.bin/chancery bootstrap --fleet ${FLEET} --xds ${LOOPBACK}:${xdsPort} > envoy.yaml`,
  );
  console.log("  envoy -c envoy.yaml\n");
}

/** Shows what a person editing the folder needs: problems, and how long each change took. */
async function relayLogs(dev: Chancery): Promise<void> {
  const describe = ({ level, msg, object, err }: LogLine) =>
    level === "info" ? `${object}: ${msg}` : `${level}: ${msg}${err ? `: ${err}` : ""}`;
  for (let shown = dev.logs().length; dev.running; await sleep(250)) {
    const lines = dev.logs().slice(shown);
    shown += lines.length;
    for (const line of lines) if (line.hops_ms || line.level !== "info") console.log(describe(line));
  }
}
