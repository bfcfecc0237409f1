import { isDnsLabel } from "@chancery/model";
import { InputError, type Migration, type MigrationOptions, migrate } from "@chancery/nginx";
import { formatProblem, readDocuments } from "@chancery/source";
import { stringify } from "yaml";
import { EXIT, type ExitStatus } from "../exit.ts";
import { readFromCluster } from "../migrate/from-cluster.ts";
import { render, renderJson, screenOf } from "../terminal/screen.ts";
import { migrationView } from "../views/migration.ts";

interface Flags extends Omit<MigrationOptions, "configMap"> {
  readonly kubeconfig?: string;
  readonly configmap?: string;
  readonly output: "yaml" | "json";
}

/** Kubernetes reads YAML 1.1, in which a bare `on` or `no` is not text. */
const YAML_OPTIONS = { aliasDuplicateObjects: false, lineWidth: 0, compat: "yaml-1.1" } as const;

/** Gives undefined after it has said what is wrong with them. */
async function migrateFiles(
  paths: readonly string[],
  options: MigrationOptions,
): Promise<Migration | undefined> {
  const { documents, problems } = await readDocuments(paths);
  for (const problem of problems) console.error(formatProblem(problem));
  if (problems.some(({ severity }) => severity === "error")) return undefined;
  try {
    return migrate(
      documents.map(({ value }) => value),
      options,
    );
  } catch (error) {
    if (!(error instanceof InputError) || !error.at) throw error;
    const { message, at } = error;
    const document = documents.find(({ value }) => value === at.manifest);
    console.error(
      formatProblem({
        file: document?.file ?? "",
        line: document?.lineOf(at.field),
        message,
        severity: "error",
      }),
    );
    return undefined;
  }
}

export async function run(
  { kubeconfig, configmap, output, ...flags }: Flags,
  paths: string[],
): Promise<ExitStatus> {
  const names = {
    "--namespace": flags.namespace,
    "--gateway-class": flags.gatewayClass,
    "--gateway-namespace": flags.gatewayNamespace,
  };
  for (const [flag, name] of Object.entries(names)) {
    if (!isDnsLabel(name))
      throw new Error(`${flag}: use up to 63 lower-case letters, digits and inner hyphens`);
  }
  const options = { ...flags, configMap: configmap };
  let migration: Migration | undefined;
  if (paths.length > 0) migration = await migrateFiles(paths, options);
  else if (kubeconfig) migration = migrate(await readFromCluster(kubeconfig), options);
  else throw new Error("name the files that hold the Ingresses, or a cluster with --kubeconfig");
  if (!migration) return EXIT.couldNotRun;

  if (output === "json") process.stdout.write(renderJson(migration));
  else {
    process.stdout.write(
      migration.manifests.map((manifest) => `---\n${stringify(manifest, YAML_OPTIONS)}`).join(""),
    );
    const screen = screenOf(process.stderr);
    process.stderr.write(render(migrationView(migration, screen), screen));
  }
  return migration.findings.some(({ verdict }) => verdict === "blocking") ? EXIT.foundProblem : EXIT.fine;
}
