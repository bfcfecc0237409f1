import { addAuthority, rotationIn } from "../authority/rotation.ts";
import { EXIT, type ExitStatus } from "../exit.ts";

export async function run({ caDir }: { caDir: string }): Promise<ExitStatus> {
  const { phase, authority } = await rotationIn(caDir);
  if (phase !== "steady")
    throw new Error(`${caDir} is in the middle of a rotation; \`chancery ca status\` says how to go on`);
  console.log(`added ${await addAuthority(caDir, authority)}, which signs nothing yet`);
  console.log(
    "give the builders the new ca.crt, run `chancery issue-edge` again, and then `chancery ca status`",
  );
  return EXIT.fine;
}
