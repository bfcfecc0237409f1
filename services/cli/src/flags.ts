import { Option } from "commander";

const ON = /^(1|true|yes|on)$/i;

/** An option that is also an environment variable: `--xds-port` is `CHANCERY_XDS_PORT`. */
export function flag(flags: string, description: string): Option {
  const option = new Option(flags, description);
  const variable = `CHANCERY_${option.name().toUpperCase().replaceAll("-", "_")}`;
  // Commander would turn a switch on for any value at all, even CHANCERY_INSECURE=false.
  const value = process.env[variable];
  if (value === "" || (!option.required && !ON.test(value ?? ""))) delete process.env[variable];
  return option.env(variable);
}

export const required = (flags: string, description: string): Option =>
  flag(flags, description).makeOptionMandatory();

export const sourceFlags = (): Option[] => [
  flag("--dir <directory>", "read manifests from this directory, and follow its changes").conflicts(
    "kubeconfig",
  ),
  flag("--kubeconfig <file>", "read objects from this cluster; in a pod, the default is its service account"),
];

/** `--tls-dir`, `--tls-cert`, `--tls-key` and `--tls-ca`, after a prefix such as "ops". Help shows one line. */
export function tlsFlags(prefix: string, purpose: string): Option[] {
  const stem = prefix ? `--${prefix}-tls` : "--tls";
  return [
    flag(`${stem}-dir <directory>`, `${purpose}; or name files with ${stem}-cert, -key and -ca`),
    flag(`${stem}-cert <file>`, `in place of tls.crt in ${stem}-dir`).hideHelp(),
    flag(`${stem}-key <file>`, `in place of tls.key in ${stem}-dir`).hideHelp(),
    flag(`${stem}-ca <file>`, `in place of ca.crt in ${stem}-dir`).hideHelp(),
  ];
}

/** For the commands that ask the console. `openHub` reads it. */
export const consoleCaFlag = (): Option =>
  flag("--console-ca <file>", "trust this CA, and no other, for an https:// console");

type Need = "required" | "optional";

export const natsFlags = (need: Need): Option[] => [
  flag(
    "--nats <url>",
    "NATS with JetStream, such as nats://127.0.0.1:4222; join a cluster's URLs with commas",
  ).makeOptionMandatory(need === "required"),
  flag("--nats-password-file <file>", "the password of the URL's user, or a token if it names none"),
  flag("--nats-creds-file <file>", "a .creds file, or an NKey seed").conflicts("natsPasswordFile"),
  ...tlsFlags("nats", "require TLS of NATS, with the ca.crt and any client certificate here"),
];

export const redisFlags = (need: Need): Option[] => [
  flag(
    "--redis <url>",
    "Redis, such as redis://127.0.0.1:6379 or redis+sentinel://HOST:PORT,HOST:PORT/MASTER",
  ).makeOptionMandatory(need === "required"),
  flag("--redis-password-file <file>", "the password of the URL's user, or of the default user"),
  flag("--redis-sentinel-user <name>", "the user at the Sentinels"),
  flag("--redis-sentinel-password-file <file>", "the password at the Sentinels"),
  ...tlsFlags("redis", "require TLS of Redis, with the ca.crt and any client certificate here"),
];

export const cloudflareApiFlag = (): Option =>
  flag("--cloudflare-api <url>", "Cloudflare's API, for DNS-01 challenges and cutovers").default(
    "https://api.cloudflare.com/client/v4",
  );

export const traceUrlFlag = (): Option =>
  flag(
    "--trace-url <template>",
    "link each change to its trace, such as http://localhost:16686/trace/{traceId}",
  );

export const outputFlag = (byDefault: string): Option =>
  flag("-o, --output <format>", "how to print").choices([byDefault, "json"]).default(byDefault);

export const serviceFlags = (logFormat: "json" | "text"): Option[] => [
  flag("--ops-listen <host:port>", "serve /metrics, /healthz and /readyz here"),
  ...tlsFlags("ops", "serve those over TLS, with the tls.crt and tls.key here"),
  flag("--log-level <level>", "the least level that is logged")
    .choices(["trace", "debug", "info", "warn", "error", "silent"])
    .default("info"),
  flag("--log-format <format>", "json for machines, text for people")
    .choices(["json", "text"])
    .default(logFormat),
];
