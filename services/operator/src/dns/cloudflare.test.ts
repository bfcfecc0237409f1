import { Confidential } from "@chancery/model";
import { afterEach, beforeEach, expect, test } from "vitest";
import { cloudflareError, startCloudflare } from "../../../../test/kit/servers/cloudflare.ts";
import { Cloudflare } from "./cloudflare.ts";

const NOW = 1_000_000;
const set = { zone: "example.test", name: "_acme-challenge.example.test", type: "TXT" };

let standIn;
beforeEach(async () => {
  standIn = await startCloudflare("example.test");
});
afterEach(() => standIn.stop());

const contents = () => standIn.records.map(({ content }) => content);
const provider = (token = standIn.token) =>
  new Cloudflare({
    api: standIn.api,
    token: new Confidential(Buffer.from(token)),
    signal: new AbortController().signal,
    now: () => NOW,
  });

test("adds and removes one value, however often, among pages of others", async () => {
  const others = Array.from({ length: 12 }, (_, index) => `other-${index}`);
  standIn.records.push(...others.map((content, index) => ({ ...set, id: `${index}`, content, ttl: 1 })));
  for (const value of ["one", "two", "two"]) await provider().add(set, value, 60);
  expect(contents()).toEqual([...others, '"one"', '"two"']);
  for (const value of ["one", "one"]) await provider().remove(set, value);
  expect(contents()).toEqual([...others, '"two"']);
});

test("takes a write that was applied, though it was answered with an error", async () => {
  standIn.fault = { method: "POST", applied: true, status: 500, body: "" };
  await provider().add(set, "one", 60);
  expect(contents()).toEqual(['"one"']);
  standIn.fault = { method: "DELETE", applied: true, ...cloudflareError(404, 81044, "Gone") };
  await provider().remove(set, "one");
  expect(contents()).toEqual([]);
});

test.each([
  [cloudflareError(200, 1004, "DNS Validation\nError"), "HTTP 200: DNS Validation Error (code 1004)"],
  [{ status: 502, body: "<html>private</html>" }, "HTTP 502"],
])("reports a write that failed, and repeats no page", async (answer, why) => {
  standIn.fault = { method: "POST", ...answer };
  await expect(provider().add(set, "one", 60)).rejects.toHaveProperty(
    "message",
    `Cloudflare answered ${why}`,
  );
});

test("changes a record's type in one batch, with its settings, and only if it is as it was read", async () => {
  const place = { zone: set.zone, name: "shop.example.test" };
  const settings = { name: place.name, ttl: 1, proxied: true, comment: "eu" };
  standIn.records.push({ ...settings, id: "1", type: "A", content: "192.0.2.1" });
  const before = await provider().read(place);
  const after = [{ ...before[0], type: "CNAME", value: "balancer.test" }];
  standIn.fault = { method: "POST", ...cloudflareError(200, 1004, "DNS Validation Error") };
  await expect(provider().replace(place, before, after)).rejects.toThrow("HTTP 200: DNS Validation Error");
  standIn.fault = { method: "POST", applied: true, status: 502, body: "" };
  await provider().replace(place, before, after);
  expect(standIn.records).toMatchObject([{ ...settings, type: "CNAME", content: "balancer.test" }]);
  await expect(provider().replace(place, before, [])).rejects.toThrow("changed meanwhile");
});

test("says which rights the token needs", async () => {
  await expect(provider("wrong").add(set, "one", 60)).rejects.toThrow("Zone Read and DNS Edit");
  await expect(provider().add({ ...set, zone: "other.test" }, "one", 60)).rejects.toThrow(
    "Cloudflare shows no zone other.test",
  );
});

test("stops at the rate limit, and says until when", async () => {
  standIn.callsLeft = 1;
  await expect(provider().add(set, "one", 60)).rejects.toMatchObject({ retryAt: NOW + 300_000 });
  expect(standIn.calls).toHaveLength(2);
});

test("reads no more than a mebibyte", async () => {
  standIn.fault = { method: "GET", status: 200, body: " ".repeat(2 ** 21) };
  await expect(provider().add(set, "one", 60)).rejects.toThrow("sent more than 1 MiB");
});
