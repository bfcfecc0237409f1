import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { KubernetesWriter } from "@chancery/source";
import { createLogger } from "@chancery/telemetry";
import { expect } from "vitest";
import { Child, createAuthority, eventually, request, tempDir, tools } from "../kit/index.ts";
import { addNeighbour } from "../kit/network/neighbour.ts";

const INGRESS = { apiVersion: "networking.k8s.io/v1", kind: "Ingress", plural: "ingresses" };
const TEMPORARY = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];

/**
 * A real nginx on a host of its own, which serves the Ingresses of class `nginx` as ingress-nginx does: 308 to HTTPS
 * for a host with TLS, a made-up certificate for one without, and 404 for any other. `leaves` is by Secret.
 */
export async function startIngressController({ kubeconfig, backend, leaves, proxyProtocol = false }) {
  const dir = tempDir("ingress-nginx");
  const machine = await addNeighbour();
  const fake = await createAuthority("Fake").issue({ names: ["ingress.local"] });
  for (const [name, { cert, key }] of Object.entries({ ...leaves, fake }))
    writeFileSync(join(dir, `${name}.pem`), cert + key);

  const served = new Map();
  let reloads = 0;
  const option = proxyProtocol ? "proxy_protocol" : "";
  const server = (host, secret, rules) => `server {
    listen 80 ${option}; listen 443 ssl ${option}; server_name ${host};
    ssl_certificate ${dir}/${secret}.pem; ssl_certificate_key ${dir}/${secret}.pem; ${rules}
  }`;
  const serversOf = ({ rules, tls }) =>
    rules.map(({ host }) => {
      const redirect = tls ? "if ($scheme = http) { return 308 https://$host$request_uri; }" : "";
      const proxy = `location / { proxy_pass http://${backend.address}:${backend.port}; }`;
      return server(host, tls?.[0].secretName ?? "fake", redirect + proxy);
    });
  const configure = () =>
    writeFileSync(
      join(dir, "nginx.conf"),
      `daemon off; ${process.getuid?.() === 0 ? "user root;" : ""} pid ${dir}/nginx.pid; events {}
      http {
        access_log off; ${TEMPORARY.map((use) => `${use}_temp_path ${dir};`).join(" ")}
        ${[server("_", "fake", `return 404 "${reloads}";`), ...[...served.values()].flatMap(serversOf)].join("\n")}
      }`,
    );

  configure();
  const nginx = new Child(
    ...machine.wrap(tools.path("nginx"), ["-p", dir, "-c", "nginx.conf", "-e", "stderr"]),
  );
  await nginx.ready(() =>
    request({ address: machine.address, port: 80 }).catch((error) => {
      if (error.code === "ECONNREFUSED") throw error;
    }),
  );

  const writer = new KubernetesWriter({ kubeconfig, log: createLogger("silent") });
  writer.objects.follow(INGRESS, {}, ({ name }, ingress) => {
    if (ingress?.spec.ingressClassName === "nginx") served.set(name, ingress.spec);
    else served.delete(name);
    reloads++;
    configure();
    nginx.signal("SIGHUP");
    if (!served.has(name) || ingress.status.loadBalancer.ingress) return;
    // After a conflict, the change that caused it brings another try.
    writer.objects
      .writeStatus(INGRESS, ingress, { loadBalancer: { ingress: [{ ip: machine.address }] } })
      .catch(() => {});
  });
  return {
    address: machine.address,
    /** After a reload, the old worker takes connections beside the new one for a moment. */
    settled: () =>
      eventually(async () => {
        expect((await request({ address: machine.address, port: 80 })).body).toBe(`${reloads}`);
        const master = readFileSync(join(dir, "nginx.pid"), "utf8").trim();
        expect(readFileSync(`/proc/${master}/task/${master}/children`, "utf8")).toMatch(/^\d+ $/);
      }),
    async stop() {
      await writer.stop();
      await nginx.stop();
      await machine.remove();
    },
  };
}
