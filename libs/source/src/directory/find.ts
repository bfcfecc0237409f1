import { describeRef, keyOf, type ObjectRef } from "@chancery/model";
import { describeFileError } from "../file-error.ts";
import { combine } from "../manifests/combine.ts";
import type { ParsedFile } from "../manifests/parse-file.ts";
import { formatProblem } from "../manifests/problem.ts";
import type { SourcedRecord } from "../source.ts";
import { AS_RECORDS, Scanner } from "./scanner.ts";

export function findInDirectory(directory: string, ref: ObjectRef): SourcedRecord | undefined {
  const files = filesIn(directory);
  const record = combine(files).records.find((candidate) => keyOf(candidate.ref) === keyOf(ref));
  const [obstacle] = [...files.values()].flatMap(({ verdict, problems }) =>
    verdict === "unreadable" ? problems : [],
  );
  if (record || !obstacle) return record;
  throw new Error(`${describeRef(ref)} may be in a file that cannot be read: ${formatProblem(obstacle)}`);
}

function filesIn(directory: string): Map<string, ParsedFile> {
  try {
    const { readings } = new Scanner(directory, AS_RECORDS).scan();
    return new Map([...readings].map(([file, { parsed }]) => [file, parsed]));
  } catch (error) {
    throw new Error(`cannot read the directory ${directory}: ${describeFileError(error)}`);
  }
}
