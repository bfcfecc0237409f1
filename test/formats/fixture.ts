import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Redis } from "ioredis";
import { connect } from "nats";
import { expect } from "vitest";
import { eventually, handshake, startPipeline, tempDir } from "../kit/index.ts";
import { readYaml } from "./dumps.ts";

const HERE = fileURLToPath(new URL(".", import.meta.url));

export const FIXTURES = readdirSync(HERE).filter((name) => /^v[\d.]+$/.test(name));

export const FLEET = "shop";

/**
 * A copy of a fixture's files, and empty servers for its dumps. The services' clocks are set back to when it was
 * written, so that no grace ends and no renewal falls due as the years pass.
 */
export async function openFixture(name: string) {
  const copy = tempDir("fixture");
  cpSync(join(HERE, name), copy, { recursive: true, verbatimSymlinks: true });
  const { writtenAt, serials } = readYaml(join(copy, "facts.yaml"));
  const pipeline = await startPipeline({
    env: {
      NODE_OPTIONS: `--import ${new URL("../e2e/shifted-clock.js", import.meta.url)}`,
      CLOCK_SHIFT_MS: `${Date.parse(writtenAt) - Date.now()}`,
    },
  });
  cpSync(join(copy, "keys"), pipeline.keys, { recursive: true });
  const [nats, redis] = [await connect({ servers: pipeline.nats.url }), new Redis(pipeline.redis.url)];
  pipeline.own({ stop: () => Promise.all([nats.close(), redis.quit()]) });

  return {
    pipeline,
    nats,
    redis,
    serials,
    source: join(copy, "source"),
    streams: readYaml(join(copy, "nats.yaml")),
    keys: readYaml(join(copy, "redis.yaml")),
    startBuilder: () =>
      pipeline.startBuilder([
        "--hub",
        join(copy, "hub.yaml"),
        "--ca-dir",
        pipeline.keys,
        "--secret-grace",
        "24h",
      ]),

    async expectCertificatesOn({ address }) {
      for (const [host, serial] of Object.entries(serials)) {
        const target = { address, port: 8443, servername: `${host}.example.test` };
        await eventually(async () => expect(await handshake(target)).toMatchObject({ serial }));
      }
    },
  };
}

export const fleetKey = (part: string, fleet = FLEET): string => `chancery:v1:{fleet:${fleet}}:${part}`;

/** By resource, from a fleet's index. */
export const hashesIn = (index: Record<string, string>) =>
  Object.fromEntries(Object.entries(index).map(([key, entry]) => [key, /-(\w+) /.exec(entry)?.[1]]));

export async function askConsole({ url }, path: string) {
  const response = await fetch(`${url}/api/v1/${path}`);
  const body = await response.json();
  expect(response.status, JSON.stringify(body)).toBe(200);
  return body;
}
