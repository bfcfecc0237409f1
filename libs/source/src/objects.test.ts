import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { silentTelemetry } from "@chancery/telemetry";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { eventually, startKubernetes, tempDir } from "../../../test/kit/index.ts";
import { suite } from "../../../test/kit/suite.ts";
import { Conflict, DirectoryWriter, KubernetesWriter } from "./index.ts";
import { writeFiles } from "./testing/files.ts";

const { log } = silentTelemetry();
const SECRET = { apiVersion: "v1", kind: "Secret", plural: "secrets" };
const CERTIFICATE = {
  apiVersion: "chancery.dev/v1alpha1",
  kind: "TLSCertificate",
  plural: "tlscertificates",
};

const named = (name) => ({ namespace: "default", name });
const secret = (name, labels = {}) => ({ metadata: { ...named(name), labels }, data: { a: btoa("1") } });

function objectsOf(writer) {
  onTestFinished(() => writer.stop());
  return writer.objects;
}

function anySource(open) {
  test("a write from a stale reading is a conflict, and changes nothing", async () => {
    const objects = open();
    const first = await objects.create(SECRET, secret("shared"));
    const second = await objects.update(SECRET, { ...first, data: { a: btoa("2") } });
    await expect(objects.create(SECRET, secret("shared"))).rejects.toThrow(Conflict);
    await expect(objects.update(SECRET, first)).rejects.toThrow(Conflict);
    await expect(objects.delete(SECRET, first)).rejects.toThrow(Conflict);
    expect(await objects.get(SECRET, named("shared"))).toEqual(second);

    await objects.delete(SECRET, second);
    await objects.delete(SECRET, second);
    await expect(objects.update(SECRET, second)).rejects.toThrow(Conflict);
    expect(await objects.get(SECRET, named("shared"))).toBeUndefined();
  });

  test("of racing creations one wins", async () => {
    const objects = open();
    const results = await Promise.allSettled([1, 2, 3].map(() => objects.create(SECRET, secret("raced"))));
    expect(results.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
  });

  test("a follower hears of its selection alone, and of what leaves it", async () => {
    const objects = open();
    const seen = new Map();
    const early = await objects.create(SECRET, secret("early", { app: "shop" }));
    objects.follow(SECRET, { labels: { app: "shop" }, metadataOnly: true }, ({ name }, object) =>
      seen.set(name, object?.metadata.annotations ?? Boolean(object)),
    );
    await objects.create(SECRET, secret("unselected"));
    await objects.create(SECRET, secret("late", { app: "shop" }));
    await eventually(() => expect(Object.fromEntries(seen)).toEqual({ early: true, late: true }));

    await objects.update(SECRET, { ...early, metadata: { ...early.metadata, labels: {} } });
    await objects.annotate(SECRET, named("late"), { note: "x" });
    await eventually(() => expect(Object.fromEntries(seen)).toEqual({ early: false, late: { note: "x" } }));
  });

  test("a status is read back with its object", async () => {
    const objects = open();
    const object = await objects.create(CERTIFICATE, {
      metadata: named("shop"),
      spec: { dnsNames: ["a.test"] },
    });
    await objects.writeStatus(CERTIFICATE, object, { conditions: [] });
    expect(await objects.get(CERTIFICATE, named("shop"))).toMatchObject({ status: { conditions: [] } });
  });
}

suite("the objects of a cluster", ["kubernetes"], () => {
  let kubernetes;
  beforeAll(async () => {
    kubernetes = await startKubernetes();
  });
  afterAll(() => kubernetes?.stop());
  const open = () => objectsOf(new KubernetesWriter({ kubeconfig: kubernetes.kubeconfig, log }));

  anySource(open);

  test("an object whose kind is not served is unknown, not missing", async () => {
    await expect(open().get({ ...CERTIFICATE, plural: "absent" }, named("shop"))).rejects.toThrow("404");
  });
});

describe("the objects of a directory", () => {
  const open = (directory = tempDir()) => objectsOf(new DirectoryWriter({ directory, log, pollMs: 20 }));
  const USERS = "\uFEFFapiVersion: v1\r\nkind: Secret\r\nmetadata:\r\n  name: mine\r\n";

  anySource(open);

  test("each is a file that only its owner can read", async () => {
    const directory = tempDir();
    await open(directory).create(SECRET, secret("shop"));
    expect(statSync(join(directory, "generated/Secret/default/shop.yaml")).mode & 0o777).toBe(0o600);
  });

  test("a user's file is read, and never written, shadowed or removed", async () => {
    const directory = writeFiles({ "mine.yaml": USERS });
    const objects = open(directory);
    const mine = await objects.get(SECRET, named("mine"));
    await expect(objects.update(SECRET, mine)).rejects.toThrow("is in mine.yaml");
    await expect(objects.delete(SECRET, mine)).rejects.toThrow("is in mine.yaml");
    await expect(objects.create(SECRET, secret("mine"))).rejects.toThrow(Conflict);
    expect(readFileSync(join(directory, "mine.yaml"), "utf8")).toBe(USERS);
    expect(existsSync(join(directory, "generated/Secret/default/mine.yaml"))).toBe(false);
  });

  test("what a broken file may hold is unknown, and what it held stands", async () => {
    const directory = writeFiles({ "mine.yaml": USERS });
    const objects = open(directory);
    const mine = await objects.get(SECRET, named("mine"));
    writeFileSync(join(directory, "mine.yaml"), `${USERS}data: [`);
    expect(await objects.get(SECRET, named("mine"))).toEqual(mine);
    await expect(open(directory).get(SECRET, named("mine"))).rejects.toThrow("which is broken");
  });

  test("a follower hears of a file that is removed as soon as it is written", async () => {
    const directory = tempDir();
    const [objects, heard] = [open(directory), []];
    objects.follow(SECRET, {}, (_, object) => heard.push(object !== undefined));
    await objects.create(SECRET, secret("brief"));
    rmSync(join(directory, "generated"), { recursive: true });
    await eventually(() => expect(heard).toEqual([true, false]));
  });

  test("a name cannot lead out of the directory", async () => {
    await expect(open().create(SECRET, secret("../../../x"))).rejects.toThrow("cannot be the name");
  });
});
