import { randomBytes } from "node:crypto";
import { createServer } from "node:net";
import { Confidential } from "@chancery/model";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { freePort, listen } from "../../../../test/kit/network/ports.ts";
import { startBind } from "../../../../test/kit/servers/bind.ts";
import { suite } from "../../../../test/kit/suite.ts";
import { ForeignZone } from "./provider.ts";
import { Rfc2136 } from "./rfc2136.ts";

const { signal } = new AbortController();
const set = (name, zone = "example.test") => ({ zone, name: `${name}.${zone}`, type: "TXT" });

suite("dynamic updates", ["bind"], () => {
  let bind;
  beforeAll(async () => {
    bind = await startBind({
      zones: {
        "example.test": ['shared TXT "theirs"', "*.apps A 192.0.2.9", "mail A 192.0.2.1", "mail MX 10 mail"],
      },
    });
  });
  afterAll(() => bind?.stop());

  function provider({ server = bind.server, ...key } = {}) {
    const secret = new Confidential(Buffer.from(bind.key.secret, "base64"));
    return new Rfc2136({ server, key: { ...bind.key, secret, ...key }, signal });
  }

  const a = (value) => ({ type: "A", value, ttl: 30 });
  const alias = { type: "CNAME", value: "balancer.elsewhere.test", ttl: 7200 };

  test("replace a name's addresses, of any type, only if they are as they were read", async () => {
    const [book, place] = [provider(), set("web")];
    const sixes = ["2001:db8::1", "::ffff:192.0.2.1"].map((value) => ({ type: "AAAA", value, ttl: 60 }));
    let before = [];
    for (const after of [
      [a("192.0.2.1"), ...sixes],
      [a("192.0.2.1"), a("192.0.2.2")],
      [alias],
      [a("192.0.2.3")],
    ]) {
      await book.replace(place, before, after);
      expect(new Set(await book.read(place))).toEqual(new Set(after));
      await expect(book.replace(place, before, [a("192.0.2.4")])).rejects.toThrow("changed meanwhile");
      before = after;
    }
  });

  test("tell a name's own records from a wildcard's", async () => {
    expect(await provider().read(set("shop.apps"))).toEqual([]);
    expect(await provider().read(set("*.apps"))).toEqual([{ ...a("192.0.2.9"), ttl: 60 }]);
  });

  test("keep the addresses of a name that cannot become a CNAME", async () => {
    const before = await provider().read(set("mail"));
    await expect(provider().replace(set("mail"), before, [alias])).rejects.toThrow("records of other types");
    expect(await provider().read(set("mail"))).toMatchObject([{ value: "192.0.2.1" }]);
  });

  test("know a zone that is not the server's", async () => {
    await expect(provider().read(set("web", "other.test"))).rejects.toBeInstanceOf(ForeignZone);
  });

  test("add and remove one value, however often, and leave the others", async () => {
    for (const value of ["one", "two", "two"]) await provider().add(set("shared"), value, 60);
    expect(await bind.txt("shared.example.test")).toEqual(["one", "theirs", "two"]);
    for (const value of ["one", "one"]) await provider().remove(set("shared"), value);
    expect(await bind.txt("shared.example.test")).toEqual(["theirs", "two"]);
  });

  test("take a key's name in any case, with a final dot", async () => {
    await provider({ name: "Chancery." }).add(set("dotted"), "one", 60);
    expect(await bind.txt("dotted.example.test")).toEqual(["one"]);
  });

  test.each([
    ["a wrong secret", { secret: new Confidential(randomBytes(32)) }, set("a"), "BADSIG"],
    ["an unknown key", { name: "other" }, set("a"), "BADKEY"],
    ["a wrong algorithm", { algorithm: "hmac-sha512" }, set("a"), "BADKEY"],
    ["a name that the key may not change", {}, set("a.locked"), "REFUSED; let the key update this name"],
    ["another's zone", {}, set("a", "other.test"), "NOTAUTH"],
  ])("explain %s", async (_, key, records, why) => {
    await expect(provider(key).add(records, "one", 60)).rejects.toThrow(
      `${bind.server} did not update ${records.name} in zone ${records.zone}: ${why}`,
    );
  });

  test.each([
    ["an echo of the request", (request) => request, "is not signed with the key"],
    ["a bare success", () => Buffer.concat([Buffer.from([0, 12])], 14), "is not signed with the key"],
    ["a scrap", () => Buffer.from([0, 1, 7]), "is not DNS"],
    ["silence", () => "", "closed the connection without an answer"],
  ])("do not take %s for success", async (_, answer, why) => {
    const server = createServer((socket) => socket.once("data", (request) => socket.end(answer(request))));
    onTestFinished(() => void server.close());
    const address = `127.0.0.1:${await listen(server, "127.0.0.1")}`;
    await expect(provider({ server: address }).add(set("a"), "one", 60)).rejects.toThrow(why);
  });

  test("name a server that is down", async () => {
    const server = `127.0.0.1:${await freePort()}`;
    await expect(provider({ server }).add(set("a"), "one", 60)).rejects.toThrow(
      `cannot reach ${server} (ECONNREFUSED)`,
    );
  });
});
