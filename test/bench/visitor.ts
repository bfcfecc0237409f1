import { Agent as PlainAgent } from "node:http";
import { Agent } from "node:https";
import { createSecureContext } from "node:tls";
import { type Answer, type Envoy, handshake, request } from "../kit/index.ts";
import { type Host, HTTP_PORT, HTTPS_PORT } from "./hosts.ts";

/** A client of one host. It is kept cheap, since it shares the machine with what it measures. */
export interface Visitor {
  /** The serial number of the certificate in a full handshake. */
  serial(): Promise<string>;
  /** A request on a connection that stays open. */
  get(): Promise<Answer>;
  getPlain(): Promise<Answer>;
  leave(): void;
}

// Making a context costs about as much as a handshake, so all connections share one.
const tls = { secureContext: createSecureContext({ ca: [] }), rejectUnauthorized: false };

export function visit({ address }: Envoy, { hostname }: Host): Visitor {
  const target = { address, port: HTTPS_PORT, servername: hostname, tls };
  const agent = new Agent({ keepAlive: true, noDelay: true });
  const plainAgent = new PlainAgent({ keepAlive: true, noDelay: true });
  return {
    serial: async () => (await handshake(target)).serial,
    get: () => request({ ...target, agent }),
    getPlain: () => request({ address, port: HTTP_PORT, host: hostname, agent: plainAgent }),
    leave() {
      agent.destroy();
      plainAgent.destroy();
    },
  };
}
