import { decode, encode, inFormat, type Message, type MessageName } from "@chancery/proto";
import type { Board, Feed, Posted, Shelves, Table } from "./shelves.ts";

type Unversioned<Name extends MessageName> = Omit<Message<Name>, "format">;

export type AuthorityReport = Message<"chancery.v1.AuthorityReport">;
export type Clock = Message<"chancery.v1.Clock">;
export type ClusterReport = Message<"chancery.v1.ClusterReport">;
export type HubFileReport = Message<"chancery.v1.HubFileReport">;
export type Nack = Message<"chancery.v1.Nack">;
export type ProxyRow = Message<"chancery.v1.ProxyRow">;
export type Push = Message<"chancery.v1.Push">;
export type BuilderReport = Unversioned<"chancery.v1.BuilderReport">;
export type EdgeSummary = Unversioned<"chancery.v1.EdgeSummary">;
export type FleetReport = Unversioned<"chancery.v1.FleetReport">;
export type HistoryEntry = Unversioned<"chancery.v1.HistoryEntry">;
export type ObjectState = Unversioned<"chancery.v1.ObjectState">;
export type ProxyRows = Unversioned<"chancery.v1.ProxyRows">;
export type Timeline = Unversioned<"chancery.v1.Timeline">;
export type Reach = Omit<Unversioned<"chancery.v1.Reach">, "timeline"> & { readonly timeline?: Timeline };

/** What builders and edges tell people. None of it is needed to serve a proxy. */
export interface Reports {
  readonly builders: Board<BuilderReport>;
  readonly edges: Board<EdgeSummary>;
  /** By edge. */
  progress(fleet: string): Board<FleetReport>;
  proxies(fleet: string): Board<ProxyRows>;
  /** By `<kind>/<namespace>/<name>`. The other tables hold the same rows, of some objects only. */
  objects(cluster: string, which: "all" | "problems" | "certificates" | "cutovers"): Table<ObjectState>;
  /** By `<cluster>/<kind>/<namespace>/<name>`. */
  reach(fleet: string): Table<Reach>;
  /** Endpoints have a feed of their own, since they would push everything else out. */
  changes(of: "configuration" | "endpoints"): Feed<Timeline>;
  /** What the fleet has served of its objects, and what people have ordered. */
  history(fleet: string): Feed<HistoryEntry>;
  /** The hub's clock, in milliseconds since 1970. */
  time(): Promise<number>;
}

/** An author that has not posted for this long is silent: what it said may no longer hold. */
export const SILENT_AFTER_MS = 6_000;

export const isSilent = ({ ageMs }: Posted<unknown>): boolean => ageMs > SILENT_AFTER_MS;

/** A cluster whose watcher has not been heard for this long is stale. */
export const STALE_AFTER_MS = 10_000;

/** Then it is taken to be gone. An edge that is cut off from the store still serves proxies, so it is missed for longer. */
export const NOTICE_LIFETIME_MS = { builder: 30_000, edge: 10 * 60_000 };

const FORMAT = 1;

interface Codec<Row> {
  pack(row: Row): Uint8Array;
  unpack(bytes: Uint8Array): Row;
}

const codecOf = <Row extends object>(name: MessageName): Codec<Row> => ({
  pack: (row) => encode(name, { ...row, format: FORMAT }),
  unpack: (bytes) => inFormat(FORMAT, `a ${name} in Redis`, decode(name, bytes) as { format: number }) as Row,
});

/** The timeline within a row is read as one from a feed is. */
function reachCodec(): Codec<Reach> {
  const { pack, unpack } = codecOf<Unversioned<"chancery.v1.Reach">>("chancery.v1.Reach");
  return {
    pack: ({ timeline, ...row }) => pack({ ...row, timeline: timeline && { ...timeline, format: FORMAT } }),
    unpack(bytes) {
      const { timeline: nested, ...row } = unpack(bytes);
      if (!nested) return row;
      const { format: _, ...timeline } = nested;
      return { ...row, timeline };
    },
  };
}

const tableOf = <Row>(bytes: Table<Uint8Array>, { pack, unpack }: Codec<Row>): Table<Row> => ({
  write: (rows, mode) => bytes.write(new Map([...rows].map(([key, row]) => [key, row && pack(row)])), mode),
  get: (key) => bytes.get(key).then((row) => row && unpack(row)),
  all: async () => new Map([...(await bytes.all())].map(([key, row]) => [key, unpack(row)])),
  version: () => bytes.version(),
});

const boardOf = <Notice>(bytes: Board<Uint8Array>, { pack, unpack }: Codec<Notice>): Board<Notice> => ({
  post: (author, notice, lifetimeMs) => bytes.post(author, pack(notice), lifetimeMs),
  withdraw: (author) => bytes.withdraw(author),
  read: async () => (await bytes.read()).map(({ notice, ageMs }) => ({ notice: unpack(notice), ageMs })),
});

const feedOf = <Row>(bytes: Feed<Uint8Array>, { pack, unpack }: Codec<Row>): Feed<Row> => ({
  put: (rows) => bytes.put(rows.map((one) => ({ ...one, row: pack(one.row) }))),
  latest: async () => (await bytes.latest()).map(unpack),
});

export const reportsOn = (shelves: Shelves): Reports => ({
  builders: boardOf(shelves.board("hub", "builders"), codecOf("chancery.v1.BuilderReport")),
  edges: boardOf(shelves.board("hub", "edges"), codecOf("chancery.v1.EdgeSummary")),
  progress: (fleet) =>
    boardOf(shelves.board(`fleet:${fleet}`, "progress"), codecOf("chancery.v1.FleetReport")),
  proxies: (fleet) => boardOf(shelves.board(`fleet:${fleet}`, "proxies"), codecOf("chancery.v1.ProxyRows")),
  objects: (cluster, which) =>
    tableOf(shelves.table(`cluster:${cluster}`, `objects:${which}`), codecOf("chancery.v1.ObjectState")),
  reach: (fleet) => tableOf(shelves.table(`fleet:${fleet}`, "reach"), reachCodec()),
  changes: (of) => feedOf(shelves.feed("hub", `changes:${of}`), codecOf("chancery.v1.Timeline")),
  history: (fleet) => feedOf(shelves.feed(`fleet:${fleet}`, "history"), codecOf("chancery.v1.HistoryEntry")),
  time: () => shelves.time(),
});
