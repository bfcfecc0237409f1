// cert-manager itself does not run here: these tests write its objects for it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { parseAllDocuments } from "yaml";
import {
  createAuthority,
  eventually,
  handshake,
  manifests,
  pki,
  repositoryRoot,
  request,
  startBackend,
  startPipeline,
} from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { askingAt } from "./asking.ts";
import { solverObjects } from "./cert-manager-solver.ts";
import { FLEET, inKubernetes } from "./deployment.ts";

const HOST = "shop.example.com";
const CHALLENGE = "/.well-known/acme-challenge/LoqXcYV8q5ONbJQxbmR7SCTNo3tiAXDfowyjxAjEuX0";

const example = parseAllDocuments(
  readFileSync(join(repositoryRoot, "examples/certificates/cert-manager.yaml"), "utf8"),
).map((document) => document.toJS());
const [issuer, certificate, gatewayClass, gateway, redirect] = example;

const secretOf = ({ cert, key, ca = "" }) => ({
  ...manifests.tlsSecret(certificate.spec.secretName, { cert, key }),
  data: { "tls.crt": btoa(cert), "tls.key": btoa(key), "ca.crt": btoa(ca) },
});

suite("cert-manager, with the shipped example", ["kubernetes", "nats", "redis", "envoy", "network"], () => {
  let pipeline, kubernetes, envoy, pod, chancery;

  const get = (path) => request({ address: envoy.address, port: 80, host: HOST, path });
  const expectAnswer = (path, answer) =>
    eventually(async () => expect(await get(path)).toMatchObject(answer));
  const expectServed = ({ serial }, trusted) =>
    eventually(async () => {
      expect(await handshake({ address: envoy.address, port: 443, servername: HOST })).toMatchObject({
        serial,
        trusted,
      });
    });

  beforeAll(async () => {
    pipeline = await startPipeline();
    let xds, hubConsole;
    [kubernetes, xds, hubConsole, pod] = await Promise.all([
      inKubernetes(pipeline),
      pipeline.startEdge(),
      pipeline.startConsole(),
      startBackend("solver").then(pipeline.own),
      pipeline.startBuilder(),
    ]);
    chancery = askingAt(hubConsole.url);
    await kubernetes.installCrds([manifests.schemalessCrd("cert-manager.io/v1", "Certificate")]);
    await kubernetes.apply(certificate, gatewayClass, gateway, redirect);
    await pipeline.startWatcher("eu", kubernetes.flags);
    envoy = await pipeline.startProxy({ fleet: FLEET, xds });
    await envoy.ready();
  });

  afterAll(() => pipeline?.stop());

  test("the solver is reached ahead of every redirect, while the Secret is missing", async () => {
    const redirected = { status: 301, headers: { location: `https://${HOST}${CHALLENGE}` } };
    await expectAnswer(CHALLENGE, redirected);
    // Older than the solver's route, first by name, and for the very host.
    const matches = [
      { path: { type: "RegularExpression", value: "/.*" }, method: "GET" },
      { path: { type: "PathPrefix", value: "/.well-known/acme-challenge" } },
    ];
    const rules = [{ ...redirect.spec.rules[0], matches }];
    const rival = manifests.httpRoute("a-rival", { ...redirect.spec, hostnames: [HOST], rules });
    await kubernetes.apply(rival);

    const { parentRefs } = issuer.spec.acme.solvers[0].http01.gatewayHTTPRoute;
    const { service, slice, route } = solverObjects({ hostname: HOST, path: CHALLENGE, parentRefs }, pod);
    await kubernetes.apply(service, slice, route);
    // The solver answers 404 to any other Host.
    await expectAnswer(CHALLENGE, { status: 200, echo: { path: CHALLENGE, headers: { host: HOST } } });
    expect(await get(`${CHALLENGE}x`)).toMatchObject({ status: 301 });

    // The route goes later than the Service, with its owner.
    await kubernetes.delete(service);
    await kubernetes.delete(rival);
    await expectAnswer(CHALLENGE, { status: 500 });
    await expectAnswer("/", { status: 301 });
    await kubernetes.delete(route);
    await expectAnswer(CHALLENGE, redirected);
  });

  test("a temporary certificate is served with a warning, and gives way to the real one", async () => {
    const temporary = await createAuthority("cert-manager.local").issue({ names: [HOST] });
    await kubernetes.apply(secretOf({ cert: temporary.cert, key: temporary.key }));
    await expectServed(temporary, false);
    await chancery.until(
      ["certs"],
      /! Secret\/default\/shop-tls in eu: the chain reaches neither .*cert-manager\.local/,
    );

    // For the same key, and here with an earlier end.
    const authority = pki.intermediate("Issuing CA");
    const real = await authority.issue({
      names: [HOST],
      key: temporary.key,
      notAfter: new Date(Date.now() + 45 * 86_400_000),
    });
    await kubernetes.apply(secretOf({ ...real, cert: real.cert + (await authority.ca()) }));
    await expectServed(real, true);
    await chancery.until(["check"], /✓ no certificate is served with a warning/);
  });

  test("check and certs warn of a late renewal, an ignored Gateway and a wrong name, until each is put right", async () => {
    const annotations = { "cert-manager.io/cluster-issuer": issuer.metadata.name };
    const annotated = { ...gateway, metadata: { ...gateway.metadata, annotations } };
    await kubernetes.apply(
      { ...certificate, spec: { ...certificate.spec, renewBefore: "360h" } },
      annotated,
      secretOf(await pki.issue({ names: ["shop.example.org"] })),
    );
    const warnings = async () => {
      const { answer } = await chancery.json("check");
      const warned = answer.checks.filter(({ group, outcome }) => group === "objects" && outcome !== "ok");
      return warned.map(({ id, outcome, details }) => `${outcome} ${id}: ${details}`);
    };
    const expected = [
      /^warn hosts-covered: Gateway default\/web in eu: .*is for shop\.example\.org/,
      /^warn renewals-early: Certificate default\/shop in eu: spec\.renewBefore: .*only 15 days/,
      /^warn listeners-issued: Gateway default\/web in eu: .*Certificate shop has no owner/,
    ];
    await eventually(async () =>
      expect(await warnings()).toEqual(expected.map((one) => expect.stringMatching(one))),
    );
    const { stdout } = await chancery.run("certs");
    for (const words of ["is for shop.example.org", "only 15 days", "has no owner"])
      expect(stdout).toContain(words);

    const { uid } = (await kubernetes.get(gateway)).metadata;
    const ownerReferences = [{ apiVersion: gateway.apiVersion, kind: "Gateway", name: "web", uid }];
    await kubernetes.apply(
      { ...certificate, metadata: { ...certificate.metadata, ownerReferences } },
      secretOf(await pki.issue({ names: [HOST] })),
    );
    await eventually(async () => expect(await warnings()).toEqual([]));
  });
});
