// Real nginx serving some Ingresses, and real Envoy serving what `chancery migrate` makes of them. Each has a host of
// its own, and so the real ports.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Child } from "../kit/child.ts";
import { dialTcp } from "../kit/clients/target.ts";
import {
  eventually,
  type Json,
  type Manifest,
  manifests as m,
  pki,
  runChancery,
  startPipeline,
  tempDir,
  tools,
} from "../kit/index.ts";
import { addNeighbour } from "../kit/network/neighbour.ts";
import { Cluster } from "./nginx/cluster.ts";
import { configurationOf } from "./nginx/configuration.ts";

export interface SideBySide {
  /** Addresses. */
  nginx: string;
  envoy: string;
  migration: { status: number; findings: Json[] };
  /** The directory that Envoy is served from. */
  dir: string;
  /** Puts one question to each, and gives nginx's answer and then Envoy's. */
  both<T>(ask: (address: string) => Promise<T>): Promise<[T, T]>;
  stop(): Promise<void>;
}

async function startIngressNginx(objects: Manifest[]) {
  const dir = tempDir("ingress-nginx");
  const fake = await pki.issue({ names: ["ingress.local"] });
  const fallback = { cert: join(dir, "fake.crt"), key: join(dir, "fake.key") };
  writeFileSync(fallback.cert, fake.cert);
  writeFileSync(fallback.key, fake.key);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (use) => `${use}_temp_path ${dir};`,
  );
  writeFileSync(
    join(dir, "nginx.conf"),
    `daemon off; master_process off; user root; pid nginx.pid; worker_rlimit_nofile 8192;
     events { worker_connections 4096; }
     http { access_log off; ${temporary.join(" ")} ${configurationOf(new Cluster(objects, dir), fallback)} }`,
  );
  const host = await addNeighbour();
  const nginx = new Child(...host.wrap(tools.path("nginx"), ["-p", dir, "-c", "nginx.conf", "-e", "stderr"]));
  await nginx.ready(async () => (await dialTcp({ address: host.address, port: 80 })).destroy());
  return { address: host.address, stop: () => nginx.stop().then(() => host.remove()) };
}

export async function startSideBySide(objects: Manifest[]): Promise<SideBySide> {
  const [dir, input] = [tempDir("migrated"), join(tempDir("ingresses"), "all.yaml")];
  writeFileSync(input, m.toYaml(...objects));
  const { status, stdout, stderr } = await runChancery(["migrate", input, "-o", "json"]);
  if (status > 1) throw new Error(stderr);
  const { manifests, findings } = JSON.parse(stdout);
  writeFileSync(join(dir, "migrated.yaml"), m.toYaml(...manifests));
  writeFileSync(
    join(dir, "existing.yaml"),
    m.toYaml(...objects.filter(({ kind }) => /^(ConfigMap|Secret|Service|EndpointSlice)$/.test(kind))),
  );

  const pipeline = await startPipeline();
  const [xds, nginx] = await Promise.all([
    pipeline.startEdge(),
    startIngressNginx(objects).then(pipeline.own),
    pipeline.startBuilder(),
    pipeline.startWatcher("local", ["--dir", dir]),
    pipeline.startOperator("local", ["--dir", dir]),
  ]);
  const envoy = await pipeline.startProxy({ fleet: "local.chancery", xds });
  await envoy.ready();
  // The default certificate is issued only once the operator runs.
  await eventually(async () => {
    const [certificates, stats] = [await envoy.admin("/certs"), await envoy.stats("listeners_warming")];
    if (!certificates.body.includes("ingress.local") || Object.values(stats).some(Boolean))
      throw new Error(`No default certificate yet: ${envoy.output()}`);
  });

  return {
    nginx: nginx.address,
    envoy: envoy.address,
    migration: { status, findings },
    dir,
    both: (ask) => Promise.all([ask(nginx.address), ask(envoy.address)]),
    stop: pipeline.stop,
  };
}
