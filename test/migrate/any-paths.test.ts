import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type Backend, manifests as m, startBackend } from "../kit/index.ts";
import { ingress } from "../kit/ingresses.ts";
import { suite } from "../kit/suite.ts";
import { ask, observe } from "./asking.ts";
import { type SideBySide, startSideBySide } from "./side-by-side.ts";

const PATHS = ["/", "/a", "/a/", "/ab", "/a.", "/A", "/a/b", "/a/b/", "/a/bc", "/.b", "/b"];
const REQUESTS = [...PATHS, "/abc", "/ab/", "/AB", "/a/x", "/a/b/c", "/a/bcd", "/bb", "/x"];
const BACKENDS = ["a", "b", "c", "d", "e", "f"];

const rule = fc.tuple(
  fc.constantFrom("Exact", "Prefix", "ImplementationSpecific"),
  fc.constantFrom(...PATHS),
);
const hosts = fc.sample(fc.array(rule, { minLength: 2, maxLength: BACKENDS.length }), {
  numRuns: 60,
  seed: 1,
});

suite(
  "nginx and Envoy, on hosts with paths drawn at random",
  ["nginx", "envoy", "nats", "redis", "network"],
  () => {
    let backends: Backend[] = [];
    let rig: SideBySide;

    beforeAll(async () => {
      backends = await Promise.all(BACKENDS.map((name) => startBackend(name)));
      // Each path has an Ingress and a backend of its own. Every third host is in regex mode.
      const ingresses = hosts.flatMap((rules, host) =>
        rules.map(([type, path], index) =>
          ingress(`h${host}-${index}`, {
            host: `h${host}.test`,
            paths: [`${type} ${path} ${BACKENDS[index]}`],
            annotations: { "use-regex": String(host % 3 === 0 && index === 0) },
            day: index + 1,
          }),
        ),
      );
      rig = await startSideBySide([
        ...ingresses,
        ...backends.flatMap((backend) => [m.service(backend.name), m.endpointSlice(backend.name, backend)]),
      ]);
    });

    afterAll(() => Promise.all([rig, ...backends].map((part) => part?.stop())));

    test.each(hosts.map((rules, host) => [rules.map((one) => one.join(" ")).join(", "), host]))(
      "agree on %s (%#)",
      async (_, host) => {
        const [nginx, envoy] = await rig.both((address) =>
          Promise.all(
            REQUESTS.map(
              async (path) =>
                `${path}: ${observe(await ask(address, `http://h${host}.test${path}`)).outcome}`,
            ),
          ),
        );
        expect(envoy).toEqual(nginx);
      },
    );
  },
);
