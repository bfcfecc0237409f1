import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { parse } from "yaml";
import { expectFlawless } from "../e2e/hosts.ts";
import { commandsIn } from "../kit/documented.ts";
import { eventually, handshake, request, startLoad } from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { Project } from "./compose-project.ts";

const PATIENCE = { timeout: 100_000, interval: 500 };
const ENVOYS = ["envoy-1", "envoy-2"];

suite(
  "docker-compose.yml",
  ["docker-compose", "nats", "redis", "envoy", "haproxy", "prometheus", "jaeger", "network"],
  () => {
    let project, services, ca;

    const targetOf = (envoy) => ({
      address: project.addressOf(envoy),
      port: services[envoy].ports[0].target,
      servername: "demo.localhost",
      tls: { ca },
    });
    const serials = () => Promise.all(ENVOYS.map(async (envoy) => (await handshake(targetOf(envoy))).serial));
    const pageOf = (name, path, headers = {}) =>
      request({ address: project.addressOf(name), port: services[name].ports[0].target, path, headers });
    const jsonOf = async (name, path) => JSON.parse((await pageOf(name, path)).body);
    const mountOf = (name, target) =>
      services[name].volumes.find((volume) => volume.target === target).source;

    /** Runs the manual's `docker compose exec` line for this service. */
    function asDocumented(name) {
      const [, words] = commandsIn("install.md", "docker compose up").match(`compose exec ${name} (.*)`);
      return project.exec(name, words.split(" "));
    }

    async function rotate() {
      const [before] = await serials();
      await asDocumented("operator");
      await eventually(async () => {
        const [first, second] = await serials();
        expect([first === before, second]).toEqual([false, first]);
      }, PATIENCE);
    }

    beforeAll(async () => {
      project = new Project();
      services = project.services;
      await project.up(Object.keys(services).filter((name) => !["init", "grafana"].includes(name)));
    });
    afterAll(() => project?.down());

    test("every service gets healthy, and both Envoys serve the backend with the operator's certificate", async () => {
      for (const [name, { healthcheck }] of Object.entries(services))
        if (healthcheck) await eventually(() => project.exec(name, healthcheck.test.slice(1)), PATIENCE);
      const bundle = join(project.volumes.source, "generated/ConfigMap/default/demo-ca.yaml");
      ca = await eventually(() => parse(readFileSync(bundle, "utf8")).data["ca.crt"]);
      for (const envoy of ENVOYS) {
        await eventually(async () => {
          const { status, body } = await request({ ...targetOf(envoy), path: "/hello" });
          expect([status, body]).toEqual([200, expect.stringContaining('"url": "/hello"')]);
        }, PATIENCE);
      }
    });

    test("a renewal reaches both, and Jaeger has its trace from the watcher to an edge", async () => {
      await rotate();
      await eventually(async () => {
        const { data } = await jsonOf("jaeger", "/api/traces?service=chancery-edge&limit=50");
        const hops = data.map(({ processes }) =>
          Object.values(processes).map(({ serviceName }) => serviceName),
        );
        expect(hops).toContainEqual(
          expect.arrayContaining(["chancery-watcher", "chancery-builder", "chancery-edge"]),
        );
      }, PATIENCE);
    });

    test("the console wants its token, and knows each Envoy by its certificate", async () => {
      const path = "/api/v1/fleets/demo.default.web/proxies";
      expect((await pageOf("console", path)).status).toBe(401);
      const headers = { authorization: `Bearer ${(await asDocumented("console")).trim()}` };
      await eventually(async () => {
        const { items } = JSON.parse((await pageOf("console", path, headers)).body);
        expect(items.map(({ certificate }) => certificate.proxy).sort()).toEqual(
          ENVOYS.map((name) => `demo.default.web/${name}`),
        );
      }, PATIENCE);
    });

    test("Prometheus scrapes every service and Envoy, and has the rules", async () => {
      await eventually(async () => {
        const { activeTargets } = (await jsonOf("prometheus", "/api/v1/targets")).data;
        const up = activeTargets.flatMap(({ health, labels }) =>
          health === "up" ? labels.instance.split(":")[0] : [],
        );
        const ours = Object.keys(services).filter((name) => services[name].healthcheck);
        expect(up.sort()).toEqual([...ours, ...ENVOYS].sort());
      }, PATIENCE);
      expect((await pageOf("prometheus", "/api/v1/rules")).body).toContain("ChanceryCertificateExpiring");
    });

    test("an edited manifest takes effect", async () => {
      const folder = mountOf("watcher", "/manifests/files");
      const route = readFileSync(join(folder, "route.yaml"), "utf8");
      writeFileSync(join(folder, ".draft"), route.replace("value: /", "value: /new"));
      renameSync(join(folder, ".draft"), join(folder, "route.yaml"));
      await eventually(async () => expect((await request(targetOf("envoy-1"))).status).toBe(404));
    });

    test("a second start keeps the keys, and renewals flow through either edge alone, with no failed request", async () => {
      const loads = [await startLoad({ ...targetOf("envoy-1"), path: "/new", pause: 50 })];
      const kept = () =>
        ["hub-keys/ca.key", "unseal-key/seal.key", "console-token/read"].map((path) => {
          const [volume, file] = path.split("/");
          return readFileSync(join(project.volumes[volume], file), "utf8");
        });
      const before = kept();
      await project.runInit();
      expect(kept()).toEqual(before);

      for (const edge of ["edge-1", "edge-2"]) {
        await project.containers.get(edge).process.kill();
        await rotate();
        if (edge === "edge-1") project.start(edge);
      }
      await expectFlawless(loads);
    });

    test("each service gets only the keys that it needs", () => {
      const keysOf = ({ volumes = [] }) =>
        volumes
          .filter(({ type }) => type === "volume")
          .flatMap(({ source }) => readdirSync(project.volumes[source]))
          .filter((file) => /^(seal|ca)\.(key|pub)$/.test(file));
      const holders = Object.entries(services).flatMap(([name, service]) =>
        name === "init" ? [] : keysOf(service).map((key) => `${name}: ${key}`),
      );
      expect(holders.sort()).toEqual(["edge-1: seal.key", "edge-2: seal.key", "watcher: seal.pub"]);
    });

    test("ports are published on loopback only", () => {
      const hosts = Object.values(services).flatMap(({ ports = [] }) => ports.map(({ host_ip }) => host_ip));
      expect(new Set(hosts)).toEqual(new Set(["127.0.0.1"]));
    });

    test("Grafana's files name sources that answer on a network of its own, and the dashboard", async () => {
      const provisioned = (file) =>
        parse(readFileSync(join(mountOf("grafana", "/etc/grafana/provisioning"), file), "utf8"));
      for (const { url } of provisioned("datasources/sources.yaml").datasources) {
        const { hostname, port } = new URL(url);
        expect(Object.keys(services[hostname].networks)).toContain(Object.keys(services.grafana.networks)[0]);
        const { status } = await request({ address: project.addressOf(hostname), port: Number(port) });
        expect(status).toBeLessThan(400);
      }
      const [{ options }] = provisioned("dashboards/chancery.yaml").providers;
      expect(existsSync(join(mountOf("grafana", options.path), "dashboard.json"))).toBe(true);
    });
  },
);
