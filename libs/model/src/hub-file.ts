import { z } from "zod";
import { patchAccess } from "./kinds/envoy-patch.ts";
import { layoutFields } from "./kinds/layout.ts";
import { safeguardFields } from "./kinds/safeguards.ts";
import { dnsLabel, dnsName, hostname, isFleetName } from "./names.ts";
import { type Checked, check, withoutNulls } from "./validation.ts";

export const ANY_HOSTNAME = "*";

const allowedHostname = z
  .string()
  .refine(
    (name) => name === ANY_HOSTNAME || hostname.safeParse(name).success,
    'write a lower-case host name such as "example.com" or "*.example.com", or "*" for any',
  );

const listedCluster = z.strictObject({
  name: dnsLabel,
  /** The UID of its `kube-system` namespace. */
  uid: z.string().min(1).max(128).optional(),
});

const member = z.strictObject({
  cluster: dnsLabel,
  hostnames: z.array(allowedHostname).min(1).max(10_000),
  /** The most that its EnvoyPatches may do. They reach every member's hosts, so by default they have no effect. */
  envoyPatches: patchAccess.optional(),
});

const openPort = z.strictObject({
  port: z.int().min(1).max(65_535),
  protocol: z.enum(["HTTP", "HTTPS", "TLS", "TCP", "UDP"]),
});

const globalFleet = z.strictObject({
  name: dnsLabel,
  members: z.array(member).max(1000),
  /** Without these, any member may open any port, and the oldest listener decides its protocol for all. */
  ports: z.array(openPort).min(1).max(1000).optional(),
  ...layoutFields,
  ...safeguardFields,
});

/** `<fleet>/<name>`, as in the proxy's certificate. */
const proxyId = z.string().refine((id) => {
  const [fleet = "", name, ...rest] = id.split("/");
  return isFleetName(fleet) && dnsName.safeParse(name).success && rest.length === 0;
}, "write the proxy's fleet and name, such as eu.default.web/vm-1");

export const revocation = z
  .strictObject({ cluster: dnsLabel.optional(), proxy: proxyId.optional() })
  .refine(({ cluster, proxy }) => !cluster !== !proxy, "name either a cluster or a proxy");

export const MAX_REVOCATIONS = 10_000;

export const MAX_BLOCKED_KEYS = 1_000;

/** As `openssl` prints it, or in plain hex. */
export const keyFingerprint = z
  .string()
  .transform((text) =>
    text
      .trim()
      .replace(/^sha-?256[:=]/i, "")
      .replaceAll(":", "")
      .toLowerCase(),
  )
  .pipe(z.string().regex(/^[0-9a-f]{64}$/, "write the SHA-256 of the public key, as 64 hex digits"));

const hubFile = z
  .strictObject({
    clusters: z.array(listedCluster).max(1000),
    fleets: z.array(globalFleet).max(1000).default([]),
    revoked: z.array(revocation).max(MAX_REVOCATIONS).default([]),
    // No default: the file in effect must stay one that an older builder can read.
    blockedKeys: z.array(keyFingerprint).max(MAX_BLOCKED_KEYS).optional(),
  })
  .superRefine(({ clusters, fleets }, context) => {
    const refuse = (path: (string | number)[], message: string) =>
      context.addIssue({ code: "custom", path, message });
    const refuseRepeats = (names: string[], list: (string | number)[], field: string) => {
      const repeat = names.findIndex((name, index) => names.indexOf(name) < index);
      if (repeat >= 0) refuse([...list, repeat, field], `repeats ${names[repeat]}; merge the two entries`);
    };

    const listed = clusters.map(({ name }) => name);
    refuseRepeats(listed, ["clusters"], "name");
    refuseRepeats(
      fleets.map(({ name }) => name),
      ["fleets"],
      "name",
    );
    for (const [index, { members }] of fleets.entries()) {
      const names = members.map(({ cluster }) => cluster);
      refuseRepeats(names, ["fleets", index, "members"], "cluster");
      const stranger = names.findIndex((name) => !listed.includes(name));
      if (stranger < 0) continue;
      refuse(
        ["fleets", index, "members", stranger, "cluster"],
        `${names[stranger]} is not under clusters; add it there, or check its spelling`,
      );
    }
  });

/** Which clusters may join, which of them share proxies, and who is cut off. */
export type HubFile = z.infer<typeof hubFile>;
export type GlobalFleet = z.infer<typeof globalFleet>;
export type Revocation = z.infer<typeof revocation>;

export const checkHubFile = (document: unknown): Checked<HubFile> =>
  check(hubFile, withoutNulls(document), "refuse");
