// Values that are mostly right, so that objects get far, and now and then wrong in a way that Envoy minds.
import fc from "fast-check";

type Arbitrary<T = unknown> = fc.Arbitrary<T>;

export const oneOf = <T>(...values: T[]) => fc.constantFrom(...values);

export const usually = <A, B>(usual: Arbitrary<A>, odd: Arbitrary<B>, odds = 15): Arbitrary<A | B> =>
  fc.oneof({ arbitrary: usual, weight: odds }, { arbitrary: odd, weight: 1 });

export const rarely = <T>(value: Arbitrary<T>, odds = 4) => usually(fc.constant(undefined), value, odds);
export const maybe = <T>(value: Arbitrary<T>) => rarely(value, 1);

export const some = <T>(item: Arbitrary<T>, minLength: number, maxLength: number) =>
  fc.array(item, { minLength, maxLength, size: "max" });

export const oddText = fc.oneof(
  oneOf(
    "",
    " ",
    "%",
    "%%%",
    "%REQ(",
    "%DYNAMIC_METADATA([])%",
    '%UPSTREAM_METADATA(["a"])%',
    "\0",
    "a\r\nb",
    "\t",
    "\x7f",
    "\ud800",
  ),
  oneOf("\\", "\\1", "$1", "*", ":path", "Host", "é", "😀".repeat(2048), "%".repeat(4096), "a".repeat(256)),
  fc.string({ unit: "binary-ascii", maxLength: 6 }),
  fc.string({ unit: "grapheme-ascii", maxLength: 6 }),
);

export const oddNumber = oneOf(-1, 0, 65_536, 1_000_001, 2 ** 31, 2 ** 32, Number.MAX_SAFE_INTEGER);

export const text = (...usual: string[]) => usually(oneOf(...usual), oddText, 30);
export const number = (...usual: number[]) => usually(oneOf(...usual), oddNumber, 30);

export const preciseHostname = oneOf(
  "a.test",
  "b.test",
  "x.a.test",
  "y.b.test",
  `${"a".repeat(63)}.test`,
  "test",
);
export const hostname = usually(
  fc.oneof(preciseHostname, preciseHostname, oneOf("*.test", "*.a.test", "*.b.test")),
  oneOf("*", "A.test", "a.test.", "a.*.test", "10.0.0.1", "a.test:80", ""),
  100,
);

export const path = usually(
  oneOf("/", "/a", "/a/", "/a/b", "/a+b", "/%20", "/$1;x=(y)", `/${"a".repeat(1023)}`),
  oddText.map((odd) => `/${odd}`),
  40,
);

/** Where RE2's dialects, and their limits, differ. */
const REGEX_PIECES =
  String.raw`a /b . .* + ? * | ( ) (?: (?i) (?s: (?U) (?-i) (?P<n> (?<m> (?P<1> (?= (?<! [ ] [^ [a-z] [z-a] [[:alpha:]] [[:nope:]] [\d-x] [] \d \W \b \B \A \z \Z \C \Q \E \1 \0 \18 \377 \xff \x7 \pL \_ \e ^ $ {2} {,2} {2,1} {30} {999} {1001} {01} { } - \ `
    .trim()
    .split(" ");

export const regex = fc.oneof(
  oneOf("/a.*", "^/orders/[0-9a-z-]{36}$", "(?i)v[0-9]+|latest", ".{900}", "[^/]{400}"),
  { arbitrary: some(oneOf(...REGEX_PIECES), 1, 5).map((pieces) => pieces.join("")), weight: 4 },
);

export const duration = usually(
  oneOf("0s", "1ms", "1s", "1h30m", "99999h".repeat(4)),
  oneOf("1.5s", "-1s", "1d"),
  100,
);

const JUNK = fc.oneof(oddText, oddNumber, oneOf<unknown>(null, true, [], {}, [[]]));

function spoilt(value: unknown, [step = 0, ...steps]: number[], junk: unknown): unknown {
  const entries =
    typeof value === "object" && value !== null
      ? Object.entries(value).filter(([, one]) => one !== undefined)
      : [];
  const [key, inner] = entries[step % entries.length] ?? [];
  if (key === undefined) return junk;
  if (Array.isArray(value)) return value.with(Number(key), spoilt(inner, steps, junk));
  const { [key]: _, ...rest } = value as Record<string, unknown>;
  return steps.length === 0
    ? { ...rest, [`${key}x`]: inner }
    : { ...rest, [key]: spoilt(inner, steps, junk) };
}

/** Now and then, one field somewhere in it is junk or misspelt. */
export const sometimesSpoilt = <Spec>(spec: Arbitrary<Spec>): Arbitrary<Spec> =>
  usually(
    spec,
    fc.tuple(spec, some(fc.nat(20), 1, 7), JUNK).map((parts) => spoilt(...parts) as Spec),
    12,
  );
