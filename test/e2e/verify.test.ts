import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import {
  eventually,
  freePort,
  manifests,
  pki,
  runChancery,
  startPipeline,
  startRelay,
  tempDir,
} from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { FLEET, inDirectory } from "./deployment.ts";
import { expectServed, HTTPS_PORT, listenerOf, nameOf } from "./hosts.ts";
import { exposeAdmin, verify } from "./verifying.ts";

const issuer = pki.intermediate("Issuing CA");
const like = (pattern) => expect.stringMatching(pattern);

const listener = (name, hostname, ...secrets) => ({
  ...manifests.httpsListener({ name, hostname, port: HTTPS_PORT, secret: name }),
  tls: { certificateRefs: secrets.map((secret) => ({ name: secret })) },
});

const LISTENERS = [
  listenerOf("a"),
  listener("dual", nameOf("dual"), "rsa", "ecdsa"),
  listener("wild", "*.example.test", "wild"),
  listener("any", undefined, "any"),
];

suite("chancery verify on a directory", ["nats", "redis", "envoy", "network"], () => {
  let pipeline, envoy, proxy, leaves, objects, live, trust;

  /** A source that differs from the one that the proxy follows. */
  async function sourceWith(...changed) {
    const source = inDirectory();
    await source.apply(...objects, ...changed);
    return [...source.flags, ...trust];
  }

  beforeAll(async () => {
    pipeline = await startPipeline();
    leaves = {
      a: await issuer.issue({ names: [nameOf("a")] }),
      rsa: await pki.issue({ names: [nameOf("dual")], keyType: "rsa-2048" }),
      ecdsa: await pki.issue({ names: [nameOf("dual")] }),
      // Its first name belongs to a narrower listener.
      wild: await pki.issue({ names: [nameOf("a"), "*.example.test"] }),
      any: await pki.issue({ names: ["10.0.0.1"] }),
    };
    leaves.a = { ...leaves.a, alone: leaves.a.cert, cert: leaves.a.cert + (await issuer.ca()) };
    objects = [
      manifests.gatewayClass(),
      manifests.gateway("web", { listeners: LISTENERS }),
      ...Object.entries(leaves).map(([name, leaf]) => manifests.tlsSecret(name, leaf)),
    ];
    trust = ["--ca", join(tempDir(), "ca.crt")];
    writeFileSync(trust[1], await pki.ca());
    live = inDirectory();
    await live.apply(...objects);
    const [xds] = await Promise.all([
      pipeline.startEdge(),
      pipeline.startBuilder(),
      pipeline.startWatcher("eu", live.flags),
    ]);
    envoy = await pipeline.startProxy({ fleet: FLEET, xds });
    ({ proxy } = pipeline.own(await exposeAdmin(envoy)));
    await envoy.ready();
  });

  afterAll(() => pipeline?.stop());

  test("sees every certificate in a full handshake and in /certs", async () => {
    const { status, findings, faults } = await verify(...live.flags, ...trust, proxy);
    expect({ status, faults }).toEqual({ status: 0, faults: [] });
    const seen = findings.map(({ fleet, servername, served, loaded }) => [
      fleet,
      servername,
      served.serial.toUpperCase(),
      served.chainLength,
      loaded,
    ]);
    expect(seen).toEqual([
      [FLEET, undefined, leaves.any.serial, 1, true],
      [FLEET, "chancery-verify.example.test", leaves.wild.serial, 1, true],
      [FLEET, nameOf("a"), leaves.a.serial, 2, true],
      [FLEET, nameOf("dual"), leaves.ecdsa.serial, 1, true],
      [FLEET, nameOf("dual"), leaves.rsa.serial, 1, true],
    ]);
    const stats = await envoy.stats(/ssl\.session_reused$/);
    expect(new Set(Object.values(stats))).toEqual(new Set([0]));
  });

  test("finds an old RSA certificate behind a current ECDSA one, another chain, and a host that is not served", async () => {
    const renewed = await pki.issue({ names: [nameOf("dual")], key: leaves.rsa.key });
    const source = await sourceWith(
      manifests.tlsSecret("rsa", renewed),
      manifests.tlsSecret("a", { ...leaves.a, cert: leaves.a.alone }),
      manifests.tlsSecret("new", await pki.issue({ names: [nameOf("new")] })),
      manifests.gateway("web", { listeners: [...LISTENERS, listenerOf("new")] }),
    );
    expect(await verify(...source, proxy)).toMatchObject({
      status: 1,
      faults: [
        like(/^drift a\..*served chain \(of 2\) is not Secret default\/a's \(of 1\).*reaches no known root/),
        like(/^drift dual\..*is not Secret default\/rsa's; \/certs does not list/),
        like(/^drift new\..*is not Secret default\/new's; \/certs does not list/),
      ],
    });
  });

  test("finds a certificate that is still served after its listener has dropped it", async () => {
    const source = await sourceWith(
      manifests.gateway("web", { listeners: LISTENERS.with(1, listener("dual", nameOf("dual"), "ecdsa")) }),
    );
    expect(await verify(...source, proxy)).toMatchObject({
      status: 1,
      faults: ["drift dual.example.test: a certificate is served that no listener of the source names"],
    });
  });

  test("needs no admin interface, follows a port mapping, and does not pass a proxy that is silent or absent", async () => {
    const relay = pipeline.own(await startRelay({ address: envoy.address, port: HTTPS_PORT }));
    const mapped = `localhost,${HTTPS_PORT}=${relay.port}`;
    const { status, stdout } = await runChancery(["verify", ...live.flags, ...trust, mapped]);
    expect(stdout).toMatch(
      RegExp(`^ok +127.0.0.1:${relay.port} +a.example.test:8443 +default/a +- +ECDSA `, "m"),
    );
    expect([status, stdout.split("\n").at(-2)]).toEqual([0, "✓ 5 ok."]);

    relay.stall();
    const closed = await freePort();
    const absent = `127.0.0.1,admin=${closed},${HTTPS_PORT}=${closed}`;
    const result = await verify(...live.flags, ...trust, "--timeout", "1s", mapped, absent);
    expect(result).toMatchObject({ status: 2, stderr: like(/not everything could be checked/) });
    expect(result.faults).toHaveLength(11);
    expect(result.faults).toEqual(
      expect.arrayContaining([like(/no answer within 1 s/), like(/admin interface.*ECONNREFUSED/)]),
    );
    expect(relay.connections).toBeLessThan(10);
  });

  test("does not pass when there is nothing to check, or a file cannot be read", async () => {
    const directory = tempDir();
    writeFileSync(join(directory, "\u001b[2Jbroken.yaml"), "kind: [");
    const { status, stdout, stderr } = await runChancery(["verify", "--dir", directory, proxy]);
    expect(status).toBe(2);
    expect(stdout).toContain("broken.yaml cannot be read");
    expect(stdout).toContain(`no accepted Gateway for fleet "${FLEET}"`);
    expect(stdout + stderr).not.toContain("\u001b");
  });

  test("tells a refused Secret's last good certificate from faults that the source has too", async () => {
    const expired = await pki.issue({ names: ["other.test"], notAfter: new Date("2020-01-01") });
    const b = await pki.issue({ names: [nameOf("b")] });
    await live.apply(
      manifests.tlsSecret("a", { cert: leaves.a.cert, key: b.key }),
      manifests.tlsSecret("b", b),
      manifests.tlsSecret("old", expired),
      manifests.gateway("web", {
        listeners: [...LISTENERS, ...["b", "missing", "old"].map((host) => listenerOf(host))],
      }),
    );
    await expectServed([envoy], "b", b);
    const result = await eventually(
      async () => {
        const run = await verify(...live.flags, ...trust, proxy);
        expect(run.faults).toEqual([
          like(/^drift a\..*such as the last good one; .*Secret default\/a was refused.*does not match/),
          like(/^invalid missing\..*Secret default\/missing does not exist/),
          like(/^invalid old\..*expired at 2020-01-01T00:00:00Z; .*do not cover old\.example\.test$/),
        ]);
        return run;
      },
      { timeout: 15_000 },
    );
    expect(result.status).toBe(1);
    expect(result.findings.find(({ outcome }) => outcome === "drift").served.serial).toBe(
      leaves.a.serial.toLowerCase(),
    );
  });

  test("expects the valid one of a listener's certificates, as the builder does, where the first has expired", async () => {
    const [expired, valid] = await Promise.all(
      [new Date("2020-01-01"), undefined].map((notAfter) => pki.issue({ names: [nameOf("c")], notAfter })),
    );
    await live.apply(
      manifests.tlsSecret("expired", expired),
      manifests.tlsSecret("valid", valid),
      manifests.gateway("web", { listeners: [listener("c", nameOf("c"), "expired", "valid")] }),
    );
    await expectServed([envoy], "c", valid);
    expect((await verify(...live.flags, ...trust, proxy)).findings).toMatchObject([
      {
        outcome: "invalid",
        source: { secret: "default/valid" },
        problems: [like(/default\/expired is expired/)],
      },
    ]);
  });
});
