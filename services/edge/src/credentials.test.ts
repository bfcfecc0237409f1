import { Confidential, hashOf } from "@chancery/model";
import { encode } from "@chancery/proto";
import { generateSealKeys, Sealer, Unsealer } from "@chancery/seal";
import { blankSlot, type Slot } from "@chancery/xds";
import { expect, test, vi } from "vitest";
import { Credentials } from "./credentials.ts";
import { openResource } from "./open-resource.ts";

const { publicKey, privateKey } = await generateSealKeys();
const [sealer, unsealer] = [await Sealer.fromPem(publicKey), await Unsealer.fromPem(privateKey)];

const TABLE = { type: "routes", name: "port-80" } as const;
const VERSION = `1-${hashOf("table")}`;
const lineOf = (user: string) => `${user}:{SHA}${"a".repeat(27)}=\n`;

async function slotOf(name: string, text = lineOf(name), binding = {}): Promise<Slot> {
  const sealedFor = { cluster: "eu", namespace: "shop", name, entry: "auth", ...binding };
  const sealed = await sealer.seal(new Confidential(Buffer.from(text)), sealedFor);
  return { id: hashOf(name), secret: `eu/shop/${name}`, entry: "auth", size: 256, ...sealed };
}

const entryWith = (slots: Slot[], rest = {}) => ({
  version: VERSION,
  id: "id",
  resource: {
    body: Buffer.concat(slots.map((slot) => encode("envoy.config.core.v3.DataSource", blankSlot(slot)))),
    dependsOn: [],
    origins: [],
    localities: [],
    slots,
    ...rest,
  },
});

const text = (bytes: Uint8Array = new Uint8Array()) => Buffer.from(bytes).toString();

test("a proxy is sent the credentials, and CSDS shows the blanks", async () => {
  const { resource, faults } = await new Credentials().fill(
    TABLE,
    entryWith([await slotOf("ada")]),
    unsealer,
  );
  expect(faults).toEqual([]);
  expect(text(resource.asSotwResponse())).toContain(lineOf("ada").padEnd(256, "\n"));
  expect(text(resource.redacted().value)).not.toContain("SHA");
});

test.for<[string, string, object]>([
  ["is another Secret's", lineOf("eve"), { name: "other" }],
  ["is another cluster's", lineOf("eve"), { cluster: "us" }],
  ["was sealed as a private key", lineOf("eve"), { entry: undefined }],
  ["Envoy would refuse", "eve:plain", {}],
  ["overflows its slot", lineOf("eve".repeat(100)), {}],
])("a credential that %s admits nobody, and fails alone", async ([, content, binding]) => {
  const entry = entryWith([await slotOf("bad", content, binding), await slotOf("ada")]);
  const { resource, faults } = await new Credentials().fill(TABLE, entry, unsealer);
  expect(faults.map(({ message }) => message)).toEqual(["cannot open auth of the Secret eu/shop/bad"]);
  expect(text(resource.asSotwResponse())).toContain("\n".repeat(256));
  expect(text(resource.asSotwResponse()).match(/\w+(?=:\{SHA\})/g)).toEqual(["ada"]);
  expect(resource.version.hash).not.toBe(hashOf("table"));
});

test("a credential is not opened as a private key", async () => {
  const entry = entryWith([], { sealedKey: await slotOf("ada") });
  const opening = openResource({ type: "secret", name: "eu/shop/ada" }, entry, unsealer);
  await expect(opening).rejects.toThrow("sealed as the credential auth");
});

test("an edit of a table unseals only what is new", async () => {
  const [credentials, ada, open] = [new Credentials(), await slotOf("ada"), vi.spyOn(unsealer, "open")];
  await credentials.fill(TABLE, entryWith([ada]), unsealer);
  await credentials.fill(TABLE, entryWith([ada, await slotOf("grace")]), unsealer);
  expect(open).toHaveBeenCalledTimes(2);
});
