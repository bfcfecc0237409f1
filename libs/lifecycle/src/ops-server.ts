import { once } from "node:events";
import type { AddressInfo } from "node:net";
import type { Telemetry } from "@chancery/telemetry";
import { type Address, formatAddress } from "./address.ts";
import type { Service, Stoppable } from "./service.ts";
import type { TlsFollower } from "./tls/follower.ts";
import { createWebServer } from "./tls/web-server.ts";

/** Serves `/metrics`, `/healthz` and `/readyz`. */
export async function serveOps(
  address: Address,
  service: Pick<Service, "unreadyBecause">,
  { log, metrics }: Telemetry,
  tls?: TlsFollower,
): Promise<Stoppable> {
  metrics.includeProcess();
  metrics.gauge("ready", "1 if /readyz says ready, else 0", [], () => [
    [{}, service.unreadyBecause() ? 0 : 1],
  ]);

  async function answer(
    path: string | undefined,
  ): Promise<{ status: number; text: string; contentType?: string }> {
    if (path === "/metrics") return { status: 200, ...(await metrics.scrape()) };
    if (path === "/healthz") return { status: 200, text: "alive\n" };
    if (path !== "/readyz") return { status: 404, text: "try /metrics, /healthz or /readyz\n" };
    const reason = service.unreadyBecause();
    return { status: reason ? 503 : 200, text: `${reason ?? "ready"}\n` };
  }

  const server = createWebServer(tls, async (request, response) => {
    const {
      status,
      text,
      contentType = "text/plain; charset=utf-8",
    } = await answer(request.url?.split("?")[0]);
    response.writeHead(status, { "content-type": contentType }).end(text);
  });
  await once(server.listen(address.port, address.host), "listening").catch((cause) => {
    throw new Error(`cannot listen on ${formatAddress(address)}; choose another --ops-listen`, { cause });
  });
  const { port } = server.address() as AddressInfo;
  log.info({ address: formatAddress({ ...address, port }) }, "serving metrics and health");

  return {
    async stop() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}
