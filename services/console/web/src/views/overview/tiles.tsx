import type { Status } from "../../data/api.ts";
import { count } from "../../data/format.ts";
import { State, type Tone } from "../../parts/state.tsx";

interface Props {
  title: string;
  href: string;
  total: number;
  /** Worst first. */
  faults: [tone: Tone, amount: number, words: string][];
  otherwise: string;
  /** The tone of having none at all. */
  none: Tone;
}

function Tile({ title, href, total, faults, otherwise, none }: Props) {
  const present = faults.filter(([, amount]) => amount > 0).slice(0, 2);
  return (
    <a class="panel tile" href={href}>
      <span class="quiet">{title}</span>
      <strong>{count(total)}</strong>
      {present.map(([tone, amount, words]) => (
        <State key={words} tone={tone}>{`${count(amount)} ${words}`}</State>
      ))}
      {present.length === 0 && (
        <State tone={total > 0 ? "good" : none}>{total > 0 ? otherwise : "none"}</State>
      )}
    </a>
  );
}

/** The chain from left to right, as a change travels. */
export function Tiles({ clusters, builders, edges, proxies, certificates, problems }: Status) {
  const among = <Item,>(items: Item[], test: (item: Item) => unknown) => items.filter(test).length;
  return (
    <nav class="tiles" aria-label="Health">
      <Tile
        title="Clusters"
        href="#clusters"
        total={clusters.length}
        faults={[
          ["bad", among(clusters, ({ stale }) => stale), "stale"],
          ["warn", among(clusters, ({ stale, complete }) => !stale && !complete), "incomplete"],
        ]}
        otherwise="in sync"
        none="warn"
      />
      <Tile
        title="Builders"
        href="#builders"
        total={builders.length}
        faults={[
          ["bad", among(builders, ({ trouble, silent }) => trouble && !silent), "in trouble"],
          ["bad", among(builders, ({ silent }) => silent), "silent"],
        ]}
        otherwise="reporting"
        none="bad"
      />
      <Tile
        title="Edges"
        href="#edges"
        total={edges.length}
        faults={[
          ["bad", among(edges, ({ unopened }) => unopened.length), "cannot unseal"],
          ["bad", among(edges, ({ silent }) => silent), "silent"],
        ]}
        otherwise="reporting"
        none="bad"
      />
      <Tile
        title="Proxies"
        href="/fleets"
        total={proxies.total}
        faults={[
          ["bad", proxies.refusing, "refusing"],
          ["warn", proxies.behind, "behind"],
          ["warn", proxies.unknown, "unknown"],
          ["idle", proxies.starting, "starting"],
        ]}
        otherwise="current"
        none="idle"
      />
      <Tile
        title="Certificates"
        href="/certificates"
        total={certificates.total}
        faults={[
          ["bad", certificates.expired + certificates.refused, "expired or refused"],
          ["warn", certificates.expiring, "expiring"],
        ]}
        otherwise="valid"
        none="idle"
      />
      <Tile
        title="Problems"
        href="/problems"
        total={problems.total}
        faults={[
          ["bad", problems.errors, problems.errors === 1 ? "error" : "errors"],
          ["warn", problems.warnings, problems.warnings === 1 ? "warning" : "warnings"],
        ]}
        otherwise="none"
        none="good"
      />
    </nav>
  );
}
