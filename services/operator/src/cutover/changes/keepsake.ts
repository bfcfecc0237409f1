// The Ingresses and records as they were, in a ConfigMap that outlives both them and the Cutover.
import type { Cutover, CutoverHost } from "@chancery/model";
import type { Draft, ObjectName } from "@chancery/source";
import { parse, parseAllDocuments, stringify } from "yaml";
import { dataOf, OUR_LABELS } from "../../certificates/own-objects.ts";
import { CONFIG_MAP, INGRESS } from "../../object-types.ts";
import type { Estate, Keepsake } from "../facts/facts.ts";
import { annotationOf, type Found, type Ingress, titleOf } from "../facts/shapes.ts";
import type { Change } from "./change.ts";

/** On what a cutover makes, its name. */
export const MADE_BY = "chancery.dev/cutover";

const [INGRESSES, RECORDS] = ["ingresses.yaml", "records.yaml"];

export const keepsakeNameOf = ({ metadata: { namespace, name } }: Cutover): ObjectName => ({
  namespace,
  name: `${name}-before-cutover`,
});

export function keepsakeIn(stored: Found | undefined, cutover: Cutover): Keepsake {
  if (!stored) return { ingresses: [], records: {} };
  if (annotationOf(stored, MADE_BY) !== cutover.metadata.name) {
    throw new Error(`${titleOf(stored)} is someone else's, and is left alone; rename it, or the Cutover`);
  }
  const { [INGRESSES]: ingresses = "", [RECORDS]: records = "{}" } = dataOf(stored);
  const documents = [...parseAllDocuments(ingresses)];
  const copies = documents.map((document) => document.toJS());
  if (
    documents.some(({ errors }) => errors.length > 0) ||
    !copies.every((copy) => copy?.metadata?.name && copy.spec)
  ) {
    throw new Error(`${titleOf(stored)}: ${INGRESSES}: it no longer holds Ingresses; undo the edit`);
  }
  const { namespace } = stored.metadata;
  return {
    stored,
    ingresses: copies.map((copy) => ({ ...copy, type: INGRESS, metadata: { ...copy.metadata, namespace } })),
    records: parse(records),
  };
}

/** What it takes to make the Ingress again. */
const draftOf = ({ metadata: { namespace, name, labels, annotations }, spec }: Ingress): Draft => ({
  metadata: { namespace, name, labels, annotations },
  spec,
});

/** It only gains: what is gone from the cluster or the zone stays in it. */
export function keeping(
  cutover: Cutover,
  hosts: readonly CutoverHost[],
  { keepsake, ingresses }: Estate,
): Change[] {
  const { apiVersion, kind } = INGRESS;
  const latest = new Map(
    [...keepsake.ingresses, ...ingresses].map((one) => [one.metadata.name, draftOf(one)]),
  );
  const records = hosts
    .filter(({ oldRecords }) => oldRecords.length > 0)
    .map((host) => [host.name, host.oldRecords]);
  const data = {
    [INGRESSES]: [...latest.values()].map((draft) => stringify({ apiVersion, kind, ...draft })).join("---\n"),
    [RECORDS]: stringify(
      { ...keepsake.records, ...Object.fromEntries(records) },
      { sortMapEntries: true, aliasDuplicateObjects: false },
    ),
  };
  const common = { purpose: "the Ingresses and records can be restored", isBookkeeping: true };
  const { stored } = keepsake;
  if (!stored) {
    const metadata = {
      ...keepsakeNameOf(cutover),
      labels: OUR_LABELS,
      annotations: { [MADE_BY]: cutover.metadata.name },
    };
    return [{ verb: "Create", type: CONFIG_MAP, draft: { metadata, data }, ...common }];
  }
  const isCurrent = Object.entries(data).every(([entry, text]) => dataOf(stored)[entry] === text);
  return isCurrent ? [] : [{ verb: "Patch", object: stored, patch: { data }, ...common }];
}

export const restoring = (copies: readonly Ingress[]): Change[] =>
  copies.map((copy) => ({
    verb: "Create",
    type: INGRESS,
    draft: draftOf(copy),
    purpose: "nginx serves its hosts again",
  }));

export const removing = (ingresses: readonly Ingress[]): Change[] =>
  ingresses
    .filter(({ metadata }) => !metadata.deletionTimestamp)
    .map((object) => ({ verb: "Delete", object, purpose: "nginx no longer serves its hosts" }));
