// The objects of the fixture: two directories, eu and us, that share the global fleet "shop".
import { classOf, fleet, importRef, serviceExport } from "../kit/fleet-manifests.ts";
import { backendAddresses, createAuthority, manifests } from "../kit/index.ts";

const CENTURY = { notBefore: new Date("2020-01-01T00:00:00Z"), notAfter: new Date("2125-01-01T00:00:00Z") };

/** Below the ports that the kit hands out. */
export const BACKENDS = {
  eu: { address: backendAddresses[2], port: 19_001 },
  us: { address: backendAddresses[3], port: 19_002 },
};

export const HUB_FILE = {
  clusters: [{ name: "eu" }, { name: "us", uid: "directory" }],
  fleets: [
    {
      name: "shop",
      members: [
        { cluster: "eu", hostnames: ["*"] },
        { cluster: "us", hostnames: ["shop.example.test"] },
      ],
    },
  ],
  revoked: [{ cluster: "old" }],
};

const member = (cluster: keyof typeof BACKENDS, listeners: object[]) => [
  fleet("shop", "Global"),
  classOf("shop"),
  manifests.gateway("web", { listeners }),
  manifests.service("app"),
  manifests.endpointSlice("app", BACKENDS[cluster]),
  serviceExport("app"),
  manifests.httpRoute("app", { gateway: "web", rules: [{ backendRefs: [importRef("app")] }] }),
];

const https = (host: string) =>
  manifests.httpsListener({ name: host, port: 8443, hostname: `${host}.example.test`, secret: host });

export const US = member("us", [manifests.httpListener({ port: 8080, hostname: "shop.example.test" })]);

/** The Secret `refused` goes bad, and `deleted` is deleted. The operator issues `managed`. */
export const EU = [
  ...member("eu", ["refused", "deleted", "managed"].map(https)),
  manifests.tlsCertificate("managed", {
    dnsNames: ["managed.example.test"],
    managed: { duration: "6000d", authorityDuration: "36500d" },
  }),
];

const authority = createAuthority("Chancery fixture CA").intermediate("Chancery fixture", CENTURY.notAfter);

export async function secretFor(host: string) {
  const { cert, key, serial } = await authority.issue({ names: [`${host}.example.test`], ...CENTURY });
  return { serial, manifest: manifests.tlsSecret(host, { cert, key }) };
}

export const acmeObjects = ({ issuer }, { server, key }) => [
  { apiVersion: "v1", kind: "Secret", metadata: { name: "tsig" }, stringData: { secret: key.secret } },
  manifests.tlsCertificate("acme", {
    dnsNames: ["acme.example.test"],
    acme: {
      ...issuer,
      dns01: {
        rfc2136: { server, keyName: key.name, secretRef: { name: "tsig", key: "secret" } },
        nameServers: [server],
      },
    },
  }),
];
