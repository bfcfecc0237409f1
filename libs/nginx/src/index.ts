export { type Ingress, type IngressBackend, type IngressPath, readIngress } from "./input/ingress.ts";
export { secretsNeededFor } from "./input/needed-secrets.ts";
export { InputError } from "./input/parse.ts";
export * from "./marks.ts";
export { type Migration, type MigrationOptions, migrate } from "./migrate.ts";
export { type Finding, VERDICTS, type Verdict } from "./report.ts";
