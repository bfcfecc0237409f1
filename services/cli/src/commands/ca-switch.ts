import { isSafe, type StepFlags } from "../authority/ask-hub.ts";
import { rotationIn, switchKeys } from "../authority/rotation.ts";
import { EXIT, type ExitStatus } from "../exit.ts";

export async function run(flags: StepFlags): Promise<ExitStatus> {
  const rotation = await rotationIn(flags.caDir);
  if (rotation.phase !== "added")
    throw new Error(`${flags.caDir} holds no next CA; \`chancery ca status\` says how to go on`);
  if (!(await isSafe(flags, rotation))) return EXIT.foundProblem;
  await switchKeys(flags.caDir);
  console.log(`${rotation.other} signs from now on`);
  console.log(
    "give the builders the new ca.key; `chancery ca status` says when to run `chancery issue-edge` again",
  );
  return EXIT.fine;
}
