import type { Certificate, CertificateList } from "@chancery/console";
import { paragraph, sections, table } from "../terminal/layout.ts";
import { type Line, toned } from "../terminal/screen.ts";
import { count, fullNameOf, instant, roughly, some } from "../terminal/words.ts";
import { MARKS } from "./marks.ts";

const TONES = { refused: "bad", expired: "bad", expiring: "warning", valid: "good" } as const;

const NAMES_SHOWN = 3;

/** A Secret whose new content was refused keeps its last good certificate, which will not be renewed. */
const stateOf = ({ state, served, refusal }: Certificate) =>
  served && refusal ? toned("bad", `${state}, update refused`) : toned(TONES[state], state);

const left = (notAfter: number, now: number) =>
  notAfter > now ? roughly(notAfter - now) : `-${roughly(now - notAfter)}`;

function adviceOf({ total, items }: CertificateList["advice"], width: number): Line[] {
  const lines = items.flatMap(({ object, message }) =>
    paragraph(MARKS.warn, `${fullNameOf(object)}: ${message}`, width),
  );
  return total > items.length ? [...lines, [...MARKS.warn, `and ${total - items.length} more`]] : lines;
}

export function viewCertificates({ now, items, counts, advice }: CertificateList, width: number): Line[] {
  if (items.length === 0)
    return sections(adviceOf(advice, width), [["No listener refers to a certificate."]]);
  const states = ["refused", "expired", "expiring", "valid"] as const;
  const tally = states.flatMap((state) => (counts[state] ? `${counts[state]} ${state}` : []));
  return sections(
    table(items, [
      { title: "LEFT", cell: ({ served }) => (served ? left(served.notAfter, now) : ""), alignRight: true },
      { title: "EXPIRES", cell: ({ served }) => (served ? instant(served.notAfter) : "") },
      { title: "STATE", cell: stateOf },
      { title: "CLUSTER", cell: ({ object }) => object.cluster },
      { title: "SECRET", cell: ({ object }) => `${object.namespace}/${object.name}` },
      { title: "NAMES", cell: ({ served }) => some(served?.names ?? [], NAMES_SHOWN) },
    ]),
    items.flatMap(({ object, refusal }) =>
      refusal ? paragraph(MARKS.fail, `${fullNameOf(object)} was refused: ${refusal}`, width) : [],
    ),
    adviceOf(advice, width),
    [[`${count(counts.total, "certificate")}: ${tally.join(", ")}.`]],
  );
}
