import { configDefaults, defineConfig } from "vitest/config";

/** These wait out leases and time-outs, or start many processes. They would take `npm test` past ten minutes. */
const LONG = [
  "libs/source/src/kubernetes/{discovery,kubernetes-source}.test.ts",
  "services/builder/src/graph-tests/patches-at-random.test.ts",
  "services/builder/src/hub/{admission,global-fleets}.test.ts",
  "services/builder/src/safety/deletion-guard.test.ts",
  "services/operator/src/{elected-operator,certificates/kubernetes,provisioning/provisioning}.test.ts",
  "test/{cutover,faults,properties}/*.test.ts",
  "test/conformance/pod-runner.test.ts",
  "test/deploy/{compose,init-secrets,many-clusters,nats-accounts,one-cluster,redis-users}.test.ts",
  "test/e2e/{acme,certificate-succession,identity,managed-certificates,seal-rotation}.test.ts",
  "test/e2e/{reconnects,tracing-back-end,troubled-hub,verify-global,verify-watch,versions}.test.ts",
  "test/e2e/{cli,console-page,global-fleet,proxies,questions,status}.test.ts",
  "test/e2e/{backend-tls,client-certificates,every-kind,grpc-routes,route-filters,transport}.test.ts",
  "test/e2e/{backend,connection,stream,traffic}-policies.test.ts",
  "test/e2e/{authentication,default-certificate,policy-status,request-telemetry,sealed-credentials}.test.ts",
  "test/e2e/{envoy-patch,envoy-patch-status,layouts,from-envoy-xds-controller}.test.ts",
  "test/formats/newer-release.test.ts",
  "test/migrate/{any-paths,authentication,behind-a-balancer,cluster,command,same-answers}.test.ts",
  "test/monitoring/exported.test.ts",
];

/** These install from the registry, so they run outside the private network. */
const PACKAGE = "test/package/*.test.ts";

export default defineConfig({
  // Tests import workspace packages as source, so they need no build between edits.
  ssr: { resolve: { conditions: ["chancery-src"] } },
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: "main",
          include: ["{proto,libs,services,test}/**/*.test.ts"],
          exclude: [...configDefaults.exclude, ...LONG, PACKAGE],
        },
      },
      { extends: true, test: { name: "long", include: LONG } },
      { extends: true, test: { name: "package", include: [PACKAGE] } },
    ],
    setupFiles: ["test/kit/vitest-setup.ts"],
    // A suite can run a dozen servers; more at once only starve each other.
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
