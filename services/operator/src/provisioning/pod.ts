import { renderBootstrap, renderSdsFiles } from "@chancery/envoy";
import { ADMIN_PORT, hashOfValue, OPS_PORT, OWN_GROUP, secondsOfPeriod } from "@chancery/model";
import { homeOf } from "@chancery/xds";
import { secretOf } from "../proxy-certificates/secret-name.ts";
import { drainCommand } from "./drain.ts";
import { overlay } from "./json-shapes.ts";
import { metadataOf, type Plan, selectorOf } from "./plan.ts";

/** On a pod: its `shapeOf`. */
export const SHAPE = `${OWN_GROUP}/shape`;

const BOOTSTRAP_DIR = "/etc/chancery/bootstrap";
const BOOTSTRAP_FILE = "envoy.json";
const TLS_DIR = "/etc/chancery/tls";
const NOBODY = 65532;
/** For Envoy to exit in, once it has drained. */
const EXIT_SECONDS = 5;

/**
 * A hash of what users have chosen for the pods, and of no default. The pods are replaced when it changes and at no
 * other time, so it must stay the same from release to release.
 */
export function shapeOf(plan: Plan): string {
  const {
    spec,
    gateway,
    options: { xds, insecure },
  } = plan;
  const { image, concurrency, resources, drainTimeout, pod } = spec;
  const { labels, annotations } = gateway;
  const edges = `${insecure ? "http" : "https"}://${xds.host}:${xds.port}`;
  return hashOfValue({
    image,
    concurrency,
    resources,
    drainTimeout,
    pod,
    labels,
    annotations,
    edges,
    standby: standbyOf(plan),
  });
}

/** A standby serves no global fleet. */
const standbyOf = ({ fleet, cluster, options }: Plan) =>
  homeOf(fleet) === cluster ? options.standby : undefined;

/** By file name. */
export function bootstrapFiles(plan: Plan): Record<string, string> {
  const {
    cluster,
    fleet,
    options: { xds, insecure },
  } = plan;
  const standby = standbyOf(plan);
  const bootstrap = renderBootstrap({
    fleet,
    // The command line replaces it with the pod's name.
    nodeId: fleet,
    cluster,
    xds,
    standby,
    adminPort: ADMIN_PORT,
    opsPort: OPS_PORT,
    ...(!insecure && { tls: { dir: TLS_DIR, sdsDir: BOOTSTRAP_DIR } }),
  });
  const files = {
    [BOOTSTRAP_FILE]: bootstrap,
    ...(!insecure && renderSdsFiles(TLS_DIR, xds.host, standby && cluster)),
  };
  return Object.fromEntries(
    Object.entries(files).map(([name, json]) => [name, JSON.stringify(json, null, 2)]),
  );
}

/** It names no listener's port, so that a new one restarts nothing. */
export function podTemplate(plan: Plan): object {
  const { fleet, name, spec, options } = plan;
  const drainSeconds = secondsOfPeriod(spec.drainTimeout ?? "30s");
  const { labels, annotations } = metadataOf(plan, spec.pod);
  const certificate = { name: "tls", secret: { secretName: secretOf(fleet, name.namespace).name } };
  const ours = {
    serviceAccountName: name.name,
    automountServiceAccountToken: false,
    enableServiceLinks: false,
    terminationGracePeriodSeconds: drainSeconds + EXIT_SECONDS,
    securityContext: {
      runAsNonRoot: true,
      runAsUser: NOBODY,
      runAsGroup: NOBODY,
      seccompProfile: { type: "RuntimeDefault" },
      sysctls: [{ name: "net.ipv4.ip_unprivileged_port_start", value: "0" }],
    },
    topologySpreadConstraints: [
      {
        topologyKey: "kubernetes.io/hostname",
        maxSkew: 1,
        whenUnsatisfiable: "ScheduleAnyway",
        labelSelector: { matchLabels: selectorOf(plan) },
      },
    ],
    containers: [envoyContainer(plan, drainSeconds)],
    volumes: [
      { name: "bootstrap", configMap: { name: name.name } },
      ...(options.insecure ? [] : [certificate]),
    ],
  };
  return {
    metadata: { labels, annotations: { ...annotations, [SHAPE]: shapeOf(plan) } },
    spec: overlay(ours, spec.pod?.spec),
  };
}

function envoyContainer({ spec, options }: Plan, drainSeconds: number): object {
  return {
    name: "envoy",
    image: spec.image ?? options.image,
    command: ["envoy"],
    args: [
      ["--config-path", `${BOOTSTRAP_DIR}/${BOOTSTRAP_FILE}`],
      ["--service-node", "$(POD_NAME)"],
      ["--disable-hot-restart"],
      spec.concurrency ? ["--concurrency", String(spec.concurrency)] : [],
    ].flat(),
    env: [{ name: "POD_NAME", valueFrom: { fieldRef: { fieldPath: "metadata.name" } } }],
    ports: [{ name: "metrics", containerPort: OPS_PORT, protocol: "TCP" }],
    resources: spec.resources ?? { requests: { cpu: "100m", memory: "256Mi" } },
    // There is no liveness probe: while the hub is away, a proxy that is restarted has nothing to serve.
    readinessProbe: { httpGet: { path: "/ready", port: OPS_PORT }, periodSeconds: 2, failureThreshold: 5 },
    lifecycle: { preStop: { exec: { command: drainCommand(ADMIN_PORT, drainSeconds) } } },
    securityContext: {
      allowPrivilegeEscalation: false,
      readOnlyRootFilesystem: true,
      capabilities: { drop: ["ALL"] },
    },
    volumeMounts: [
      { name: "bootstrap", mountPath: BOOTSTRAP_DIR, readOnly: true },
      ...(options.insecure ? [] : [{ name: "tls", mountPath: TLS_DIR, readOnly: true }]),
    ],
  };
}
