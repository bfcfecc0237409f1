// Stands in for CoreDNS. It serves the Corefile's zones that use the `whoami` plugin, and refuses every
// other name: nothing is forwarded. Plain JavaScript, since it runs alone in a container.
import { createSocket } from "node:dgram";
import { readFileSync } from "node:fs";

const HEADER = 12;
const [NO_ERROR, REFUSED] = [0, 5];

const corefile = readFileSync(process.argv[process.argv.indexOf("-conf") + 1], "utf8");
const blocks = [...corefile.matchAll(/^(\S*?)\.?(?::(\d+))?\s*\{([^}]*)\}/gm)].map(
  ([, zone, port = "53", plugins]) => ({ zone, port, answers: /^\s*whoami\s*$/m.test(plugins) }),
);

for (const port of new Set(blocks.map((block) => block.port))) {
  const zones = blocks.filter((block) => block.port === port && block.answers).map(({ zone }) => zone);
  const socket = createSocket("udp4", (query, from) => {
    const reply = answer(query, zones, from.address);
    if (reply) socket.send(reply, from.port, from.address);
  });
  socket.bind(Number(port));
}

/** As `whoami` does, it gives the asker's address as an additional record. */
function answer(query, zones, asker) {
  const labels = [];
  let at = HEADER;
  for (; query[at]; at += query[at] + 1) labels.push(query.toString("latin1", at + 1, at + 1 + query[at]));
  const questionEnd = at + 5;
  if (query.length < questionEnd) return undefined;

  const name = `.${labels.join(".").toLowerCase()}`;
  const known = zones.some((zone) => zone === "" || name.endsWith(`.${zone}`));
  const flags = known ? [0x84, NO_ERROR] : [0x80, REFUSED];
  const counts = [0, 1, 0, 0, 0, 0, 0, known ? 1 : 0];
  // The question's name, type A, class IN, no TTL, and four bytes.
  const record = [0xc0, HEADER, 0, 1, 0, 1, 0, 0, 0, 0, 0, 4, ...asker.split(".").map(Number)];
  const question = query.subarray(HEADER, questionEnd);
  return Buffer.from([query[0], query[1], ...flags, ...counts, ...question, ...(known ? record : [])]);
}
