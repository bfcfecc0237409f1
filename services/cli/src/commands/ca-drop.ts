import { isSafe, type StepFlags } from "../authority/ask-hub.ts";
import { dropAuthority, rotationIn } from "../authority/rotation.ts";
import { EXIT, type ExitStatus } from "../exit.ts";

export async function run(flags: StepFlags): Promise<ExitStatus> {
  const rotation = await rotationIn(flags.caDir);
  if (rotation.phase !== "switched")
    throw new Error(`${flags.caDir} holds no old CA; \`chancery ca status\` says how to go on`);
  if (!(await isSafe(flags, rotation))) return EXIT.foundProblem;
  const key = await dropAuthority(flags.caDir, rotation.authority, rotation.other);
  console.log(`dropped ${rotation.other}; you may delete its key, ${key}`);
  console.log(
    "give the builders the new ca.crt, and run `chancery issue-edge` and `chancery issue-proxy` again",
  );
  return EXIT.fine;
}
