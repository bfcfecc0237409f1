import { renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, beforeEach, expect } from "vitest";
import { expectFlawless, expectServed, gatewayOf, issueFor, targetOf } from "../e2e/hosts.ts";
import { handshake, manifests, startLoad, tempDir } from "../kit/index.ts";

const MAX_HANDSHAKES = 10_000;

/** A directory source that is written as the API server is: a file per object, each replaced in one step. */
export function folderSource() {
  const [directory, drafts] = [tempDir("source"), tempDir("drafts")];
  const fileOf = ({ kind, metadata }) => `${kind}-${metadata.name}.yaml`;
  return {
    flags: ["--dir", directory],
    apply(...objects) {
      for (const object of objects) {
        writeFileSync(join(drafts, fileOf(object)), manifests.toYaml(object));
        renameSync(join(drafts, fileOf(object)), join(directory, fileOf(object)));
      }
    },
    delete: (object) => rmSync(join(directory, fileOf(object))),
  };
}

/** Fills a source with a Gateway for host `a`, and keeps the certificates that the host has had, oldest first. */
export async function siteIn(source, backend) {
  const { objects, leaves } = await gatewayOf(["a"], backend);
  await source.apply(...objects);
  const history = [leaves.a];
  return {
    history,
    async rotate() {
      const leaf = await issueFor("a");
      history.push(leaf);
      await source.apply(leaf.secret);
    },
    expectLatestOn: (...envoys) => expectServed(envoys, "a", history.at(-1)),
  };
}

/** Starts traffic. The function that ends it fails if a request did, or if a certificate followed a newer one. */
export async function startTraffic(site, envoy) {
  const target = targetOf(envoy, "a");
  const load = await startLoad({ ...target, pause: 25 });
  const ages = [];
  let stopping = false;
  const failure = (async () => {
    while (!stopping && ages.length < MAX_HANDSHAKES) {
      const { serial } = await handshake(target);
      ages.push(site.history.findIndex((leaf) => leaf.serial === serial));
      await sleep(20);
    }
  })().catch((error) => error);

  return async () => {
    stopping = true;
    await expectFlawless([load]);
    expect(await failure).toBeUndefined();
    expect(ages).toEqual(ages.toSorted((a, b) => a - b));
  };
}

/** Runs every test of the suite under that traffic. */
export function underTraffic(start) {
  let end;
  beforeEach(async () => {
    end = await start();
  });
  afterEach(() => end?.());
}

/** Gives a matcher for a log line that is written from now on. */
export function fromNow(pattern) {
  const since = new Date().toISOString();
  return (line) => line.time >= since && pattern.test(`${line.msg}: ${line.err}`);
}
