import type { Rule } from "./check.ts";

const ours = (...names: string[]) => names.map((name) => `@chancery/${name}`);

const DECIDING = ["model", "incremental", "gateway-api", "envoy", "xds", "certs", "seal", "nginx"];

/** A package joins this list once it is known to touch no file, socket or process. */
const FREE_OF_IO = [
  ...ours("proto", ...DECIDING),
  ...[
    "node:crypto",
    "node:module#createRequire",
    "node:net#isIP",
    "node:net#isIPv4",
    "node:net#isIPv6",
    "node:tls#rootCertificates",
    "node:util#promisify",
    "node:util#inspect",
  ],
  ...[
    "@peculiar/x509",
    "ipaddr.js",
    "jose",
    "protobufjs",
    "re2js",
    "reflect-metadata",
    "rfc6902",
    "safe-stable-stringify",
    "zod",
  ],
];

export const rules: Rule[] = [
  {
    says: "only the cli composes services",
    things: ours("watcher", "builder", "edge", "operator", "console"),
    onlyIn: ["services/cli"],
  },
  { says: "nothing imports the cli", things: ours("cli"), onlyIn: [] },
  {
    says: "the deciding libs do no I/O",
    places: ["proto", ...DECIDING.map((name) => `libs/${name}`)],
    useOnly: FREE_OF_IO,
  },
  {
    says: "only Envoy's whole schema is loaded on demand",
    things: ["node:module#createRequire"],
    neverIn: DECIDING.map((name) => `libs/${name}`),
  },
  { says: "only bus speaks to NATS", things: ["nats", "@nats-io/*"], onlyIn: ["libs/bus"] },
  { says: "only store speaks to Redis", things: ["ioredis", "redis", "@redis/*"], onlyIn: ["libs/store"] },
  { says: "only source speaks to Kubernetes", things: ["@kubernetes/*"], onlyIn: ["libs/source"] },
  { says: "only telemetry uses OpenTelemetry", things: ["@opentelemetry/*"], onlyIn: ["libs/telemetry"] },
  {
    says: "only lifecycle listens for signals",
    things: ["on", "once", "addListener", "prependListener", "prependOnceListener"].flatMap((method) => [
      `global#process.${method}`,
      `node:process#${method}`,
    ]),
    onlyIn: ["libs/lifecycle"],
  },
  {
    says: "gateway-api and what it builds on know no Envoy type",
    things: [...ours("envoy", "xds", "proto"), "protobufjs", "@grpc/*"],
    neverIn: ["libs/gateway-api", "libs/model", "libs/incremental"],
  },
  {
    says: "the edge and what it builds on serve bytes, and translate nothing",
    things: ours("gateway-api", "envoy"),
    neverIn: ["services/edge", "libs/xds", "libs/store", "libs/seal", "libs/lifecycle", "libs/telemetry"],
  },
  {
    says: "only the edge opens what is sealed",
    things: ["@chancery/seal#Unsealer"],
    // The commands that start an edge get its key for it.
    onlyIn: [
      "services/edge",
      ...["edge", "dev", "standby"].map((name) => `services/cli/src/commands/${name}.ts`),
    ],
  },
];
