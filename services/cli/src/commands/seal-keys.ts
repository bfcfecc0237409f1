import { Sealer } from "@chancery/seal";
import type { Snapshots } from "@chancery/store";
import type { RedisFlags } from "../connect/hub.ts";
import { withStore } from "../connect/with-store.ts";
import { EXIT, type ExitStatus } from "../exit.ts";
import { sections, table } from "../terminal/layout.ts";
import { type Line, print, toned } from "../terminal/screen.ts";
import { count } from "../terminal/words.ts";
import { keyIn } from "../values.ts";

interface Flags extends RedisFlags {
  readonly sealKey: string;
  readonly output: "text" | "json";
}

interface Sealed {
  readonly fleet: string;
  readonly secret: string;
  readonly key: string;
}

export async function run(flags: Flags): Promise<ExitStatus> {
  const { keyId } = await keyIn("--seal-key", flags.sealKey, Sealer.fromPem);
  const sealed = await withStore(flags, ({ snapshots }) => sealedIn(snapshots));
  const stragglers = sealed.filter(({ key }) => key !== keyId);
  const answer = { key: keyId, resealed: sealed.length - stragglers.length, stragglers };
  print(flags.output, answer, () => view(answer));
  return stragglers.length === 0 ? EXIT.fine : EXIT.foundProblem;
}

async function sealedIn(snapshots: Snapshots): Promise<Sealed[]> {
  const fleets = (await snapshots.fleets()).sort();
  // Unknown is not empty: a wiped Redis will be filled again, perhaps with what an old key sealed.
  if (fleets.length === 0) throw new Error("Redis holds no fleet; check --redis, and that a builder runs");
  const sealed: Sealed[] = [];
  for (const fleet of fleets) {
    const read = await snapshots.read(fleet, 0);
    if (!read || read.form === "head")
      throw new Error(`the fleet ${fleet} is not built yet; ask again when it is`);
    for (const [name, entry] of read.changes) {
      const key = entry?.resource.sealedKey?.keyId;
      if (key) sealed.push({ fleet, secret: name.replace("secret/", ""), key });
      for (const { secret, keyId } of entry?.resource.slots ?? []) sealed.push({ fleet, secret, key: keyId });
    }
  }
  return [...new Map(sealed.map((one) => [`${one.fleet} ${one.secret} ${one.key}`, one])).values()];
}

function view({
  key,
  resealed,
  stragglers,
}: {
  key: string;
  resealed: number;
  stragglers: Sealed[];
}): Line[] {
  const summary = `${resealed} of ${count(resealed + stragglers.length, "Secret")} sealed to ${key}.`;
  if (stragglers.length === 0) return [[summary, " ", toned("good", "No other key is needed.")]];
  return sections(
    table(stragglers, [
      { title: "FLEET", cell: ({ fleet }) => fleet },
      { title: "SECRET", cell: ({ secret }) => secret },
      { title: "SEALED TO", cell: (one) => one.key },
    ]),
    [
      [summary, " ", toned("bad", "Keep the old key.")],
      [
        "Give these clusters' watchers the new seal.pub, and mend any Secret that `chancery certs` shows as refused.",
      ],
    ],
  );
}
