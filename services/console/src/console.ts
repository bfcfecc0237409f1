import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { type Address, formatAddress, type Service, type TlsFollower } from "@chancery/lifecycle";
import type { Store } from "@chancery/store";
import type { Telemetry } from "@chancery/telemetry";
import { answersFrom } from "./answers/index.ts";
import { Access, type Tokens } from "./http/access.ts";
import { createApp } from "./http/app.ts";
import { Hub } from "./hub/hub.ts";

export interface ConsoleOptions {
  readonly listen: Address;
  readonly tls?: TlsFollower | undefined;
  readonly store: Store;
  readonly telemetry: Telemetry;
  readonly tokens?: Tokens;
  /** A link into the tracing back end, with `{traceId}` to fill in. */
  readonly traceUrl?: string;
  readonly pageDirectory?: string;
}

export interface RunningConsole extends Service {
  readonly address: Address;
  readonly url: string;
}

const BUILT_PAGE = fileURLToPath(new URL("../dist/web", import.meta.url));

export async function startConsole(options: ConsoleOptions): Promise<RunningConsole> {
  const { listen, tls, store, telemetry, tokens = {}, traceUrl, pageDirectory = BUILT_PAGE } = options;
  const access = new Access(listen.host, tokens);
  const answers = answersFrom(new Hub(store, traceUrl));
  const app = createApp({ access, answers, pageDirectory, store, telemetry, tls });
  await app.listen({ ...listen }).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(
      `cannot serve the console on ${formatAddress(listen)} (${code}); choose a free port of this host`,
    );
  });

  const address = { host: listen.host, port: (app.server.address() as AddressInfo).port };
  const url = `${tls ? "https" : "http"}://${formatAddress(address)}`;
  telemetry.log.info({ url }, "serving the console");
  // It is ready without Redis, since saying that Redis is down is part of its job.
  return { address, url, unreadyBecause: () => undefined, stop: () => app.close() };
}
