import type { Collection, Filing } from "@chancery/incremental";
import { type ClusterObjectRef, describeRef, type Referent } from "@chancery/model";
import { problem, summarise } from "../problem.ts";
import type { ClusterRecord } from "../records.ts";
import { seniorityOf } from "../seniority.ts";
import { type Backend, type BackendSource, serviceOf, usesTls } from "./backend.ts";
import { canGoInsideTls } from "./protocol.ts";
import { type Resolution, resolveService, type ServiceSources, type Wanted } from "./service.ts";
import { claimsOn } from "./tls-claims.ts";

export interface Export {
  readonly service: ClusterObjectRef;
  readonly created: number;
}

export interface ImportSources extends ServiceSources {
  readonly exports: Collection<readonly Export[]>;
  /** Whether the route may send requests to this cluster. */
  readonly reaches: (cluster: string) => boolean;
}

const exportKey = ({ namespace, name }: Referent) => `${namespace}/${name}`;

export const exportByName = ({ ref, object }: ClusterRecord): Filing<Export>[] =>
  object?.kind === "ServiceExport"
    ? [
        [
          exportKey(ref),
          { service: { ...ref, kind: "Service" }, created: seniorityOf(object.metadata).created },
        ],
      ]
    : [];

/** Whether the importing cluster has a policy for the ServiceImport, and the exporting one none for its Service. */
function isTooPlain(offer: Backend, importer: string, { tlsClaims }: ServiceSources): boolean {
  const insists = ({ portName }: BackendSource) =>
    claimsOn(serviceOf(offer, { cluster: importer, portName }), portName, tlsClaims).some(
      ({ coversImport }) => coversImport,
    );
  return canGoInsideTls(offer.protocol) && !usesTls(offer) && offer.sources.some(insists);
}

/** An export that is faulty is left out and reported. Where they disagree, the oldest is right. */
export function resolveImport(
  target: Referent & { readonly cluster: string },
  wanted: Wanted,
  field: string,
  sources: ImportSources,
): Resolution {
  const exports = (sources.exports.get(exportKey(target)) ?? [])
    .filter(({ service }) => sources.reaches(service.cluster))
    .toSorted((a, b) => a.created - b.created)
    .map(({ service }) => {
      const where = `${field}, in cluster ${service.cluster}`;
      const resolution = resolveService(service, wanted, where, sources);
      if (!resolution.offers.some((offer) => isTooPlain(offer, target.cluster, sources)))
        return { where, ...resolution };
      const text = `a BackendTLSPolicy asks for TLS to ${describeRef(target)}, and the Service has none there, so it is left out; add one`;
      return { where, offers: [], problem: problem("InvalidBackendTLSPolicy", where, text) };
    });
  if (exports.length === 0) {
    const text = `no member that may serve this route's host names exports ${describeRef(target)}; add a ServiceExport of that name`;
    return { offers: [], problem: problem("BackendNotFound", field, text) };
  }

  const offers = exports.flatMap(({ offers }) => offers);
  const faults = exports.flatMap(({ where, offers: [backend], problem: fault }) => {
    if (!backend || backend.protocol === offers[0]?.protocol) return fault ?? [];
    const text = `the port speaks ${backend.protocol}, unlike the oldest export's, so it is left out; use one appProtocol`;
    return problem("UnsupportedProtocol", where, text);
  });
  return { offers, problem: summarise(faults) };
}
