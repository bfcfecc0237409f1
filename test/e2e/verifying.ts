import { createServer } from "node:http";
import { runChancery } from "../kit/index.ts";
import { listen } from "../kit/network/ports.ts";

/** The kit's Envoys have their admin interface on a Unix socket. This offers it on a loopback port. */
export async function exposeAdmin(envoy) {
  const server = createServer(async (request, response) => {
    const { status, body } = await envoy.admin(request.url);
    response.writeHead(status).end(body);
  });
  const port = await listen(server, "127.0.0.1");
  return { port, proxy: `${envoy.address},admin=127.0.0.1:${port}`, stop: () => server.close() };
}

/** `faults` has a line for each finding that is not ok. */
export async function verify(...args) {
  const { status, stdout, stderr } = await runChancery(["verify", "-o", "json", ...args]);
  const { findings = [] } = stdout ? JSON.parse(stdout) : {};
  const faults = findings
    .filter(({ outcome }) => outcome !== "ok")
    .map(({ outcome, hostname = "-", problems }) => `${outcome} ${hostname}: ${problems.join("; ")}`);
  return { status, findings, faults, stderr };
}
