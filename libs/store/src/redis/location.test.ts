import { expect, test } from "vitest";
import { parseRedisUrl } from "./location.ts";

test("a server's URL gives its address, login and database", () => {
  expect(parseRedisUrl("rediss://edge:p%2Fa,s@s@[::1]/2")).toEqual({
    endpoints: [{ host: "::1", port: 6379 }],
    master: undefined,
    isSecure: true,
    username: "edge",
    password: "p/a,s@s",
    db: 2,
    label: "[::1]",
  });
});

test("a Sentinel URL gives every Sentinel, and the master's name", () => {
  expect(parseRedisUrl("redis+sentinel://:secret@a,b:5000/main/1")).toMatchObject({
    endpoints: [
      { host: "a", port: 26379 },
      { host: "b", port: 5000 },
    ],
    master: "main",
    password: "secret",
    db: 1,
    label: "a,b:5000/main",
  });
});

test.each([
  "hub:6379",
  "http://:secret@hub",
  "redis://a,b",
  "redis://hub:99999",
  "redis://hub/main",
  "redis://hub?password=secret",
  "redis://edge:1/secret@hub",
  "redis://:secret%@hub",
  "redis+sentinel://a,b",
  "redis+sentinel://a,/main",
])("%s is refused, and not quoted", (url) => {
  expect(() => parseRedisUrl(url)).toThrow(/^write a URL such as (?!.*secret)/);
});
