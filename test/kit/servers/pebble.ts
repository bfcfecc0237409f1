import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { request } from "node:https";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { Child } from "../child.ts";
import { freePort } from "../network/ports.ts";
import { tempDir } from "../paths.ts";
import { pki } from "../pki.ts";
import { tools } from "../tools/toolbox.ts";
import type { Bind } from "./bind.ts";

export interface PebbleOptions {
  /** The only server through which it resolves names. */
  dns: Bind;
  /** Where it asks for HTTP-01 tokens. */
  httpPort?: number;
  /** Lifetimes in seconds, by name. An order that names no profile gets any of them. */
  profiles?: Record<string, number>;
  requiresExternalAccount?: boolean;
  /** Always, as Let's Encrypt does. Otherwise one time in a hundred, the least that Pebble allows. */
  reusesAuthorizations?: boolean;
}

export interface Pebble {
  /** What `spec.acme` needs to reach it. */
  issuer: { server: string; caBundle: string };
  /** `macKey` is base64url. */
  externalAccount: { keyId: string; macKey: string };
  /** PEM. What it issues chains to this. */
  root: string;
  /** From its own log. `replacements` are the orders that named a certificate to replace. */
  count(what: keyof typeof LOGGED): number;
  /** Overrides a certificate's renewal information. */
  suggest(chain: string, window: { start: number; end: number }): Promise<void>;
  output(): string;
  stop(): Promise<void>;
}

const LOGGED = {
  accounts: /There are now \d+ accounts/g,
  orders: /Added order/g,
  replacements: /is a replacement of/g,
  validations: /Pulled a task from the Tasks queue/g,
};

/** Let's Encrypt's test CA. It validates at once, and refuses a nonce in five. */
export async function startPebble(options: PebbleOptions): Promise<Pebble> {
  const { dns, httpPort = 80, profiles = { default: 90 * 86_400 }, requiresExternalAccount } = options;
  const dir = tempDir("pebble");
  const [address, management] = [`127.0.0.1:${await freePort()}`, `127.0.0.1:${await freePort()}`];
  const [own, caBundle] = await Promise.all([pki.issue({ names: ["127.0.0.1"] }), pki.ca()]);
  const externalAccount = { keyId: "customer-1", macKey: randomBytes(32).toString("base64url") };
  const pebble = {
    listenAddress: address,
    managementListenAddress: management,
    certificate: "tls.crt",
    privateKey: "tls.key",
    httpPort,
    keyAlgorithm: "ecdsa",
    externalAccountBindingRequired: requiresExternalAccount,
    externalAccountMACKeys: { [externalAccount.keyId]: externalAccount.macKey },
    profiles: Object.fromEntries(
      Object.entries(profiles).map(([name, validityPeriod]) => [name, { description: name, validityPeriod }]),
    ),
  };
  const files = { "tls.crt": own.cert, "tls.key": own.key, "pebble.json": JSON.stringify({ pebble }) };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(dir, name), content);

  async function call(url: string, body?: object): Promise<string> {
    const sent = request(url, {
      method: body ? "POST" : "GET",
      ca: caBundle,
      headers: { "user-agent": "test" },
      signal: AbortSignal.timeout(30_000),
    });
    const [response] = await once(sent.end(JSON.stringify(body)), "response");
    const answer = await text(response);
    if (response.statusCode !== 200) throw new Error(`Pebble answered ${response.statusCode}: ${answer}`);
    return answer;
  }

  const server = `https://${address}/dir`;
  const root = () => call(`https://${management}/roots/0`);
  const child = new Child(
    tools.path("pebble"),
    ["-config", "pebble.json", "-strict", "-dnsserver", dns.server],
    {
      cwd: dir,
      env: {
        PEBBLE_VA_NOSLEEP: "1",
        PEBBLE_AUTHZREUSE: options.reusesAuthorizations ? "100" : "0",
        PEBBLE_WFE_NONCEREJECT: "20",
      },
    },
  );
  await child.ready(() => Promise.all([call(server), root()]));
  return {
    issuer: { server, caBundle },
    externalAccount,
    root: await root(),
    count: (what) => child.output.match(LOGGED[what])?.length ?? 0,
    async suggest(chain, { start, end }) {
      const ARIResponse = JSON.stringify({ suggestedWindow: { start: new Date(start), end: new Date(end) } });
      await call(`https://${management}/set-renewal-info/`, { Certificate: chain, ARIResponse });
    },
    output: () => child.output,
    stop: () => child.kill(),
  };
}
