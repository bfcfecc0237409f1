import { expect, test } from "vitest";
import { paragraph, table } from "./layout.ts";
import { render, renderJson, screenOf, toned } from "./screen.ts";

const plain = (lines) => render(lines, { colour: false });

test("there is colour only on a terminal that wants it", () => {
  const colour = (isTTY, env) => screenOf({ isTTY }, env).colour;
  expect(colour(true, {})).toBe(true);
  expect([colour(false, {}), colour(true, { NO_COLOR: "1" }), colour(true, { TERM: "dumb" })]).not.toContain(
    true,
  );
  expect(render([[toned("bad", "no")]], { colour: true })).toBe("\x1b[31mno\x1b[39m\n");
});

test("text cannot steer the terminal, in either format", () => {
  const text = "a\x1b[2J\x9b\r\n\u202eb";
  expect(plain([[text]])).toBe("a\\x1b[2J\\x9b\\x0d\\x0a\\u202eb\n");
  expect(render([[toned("bad", text)]], { colour: true })).not.toContain("\x1b[2J");
  expect(renderJson(text)).toMatch(/^[ -~]*\n$/);
  expect(JSON.parse(renderJson(text))).toBe(text);
});

test("a table lines up what is shown, and marks empty cells", () => {
  const columns = [
    { title: "NAME", cell: ([name]) => name },
    { title: "N", cell: ([, n]) => n, alignRight: true },
  ];
  const rows = [
    ["a\tb", 0],
    ["", 120],
  ];
  expect(plain(table(rows, columns))).toBe("NAME      N\na\\x09b    0\n-       120\n");
});

test("a paragraph hangs under its lead, and breaks no word", () => {
  expect(plain(paragraph(["- "], "one two\nthree unbreakable-word", 11))).toBe(
    "- one two\n  three\n  unbreakable-word\n",
  );
});
