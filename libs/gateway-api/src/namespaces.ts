import type { ClusterObjectRef, NamespaceScope } from "@chancery/model";
import { objectAt, type Records } from "./records.ts";

type Selector = NonNullable<NamespaceScope["selector"]>;

/** Whether an owner's `allowedRoutes` or `allowedListeners` lets in objects from a namespace. */
export function admitsNamespace(
  owner: ClusterObjectRef,
  { from, selector }: NamespaceScope,
  namespace: string,
  records: Records,
): boolean {
  switch (from) {
    case "All":
      return true;
    case "None":
      return false;
    case "Same":
      return namespace === owner.namespace;
    case "Selector":
      return selector !== undefined && selects(selector, labelsOf(owner.cluster, namespace, records));
  }
}

/** An API server labels every namespace with its name. A directory need not even declare the namespace. */
function labelsOf(cluster: string, name: string, records: Records): Map<string, string> {
  const declared = objectAt(records, { cluster, kind: "Namespace", namespace: "", name });
  return new Map(Object.entries({ ...declared?.metadata.labels, "kubernetes.io/metadata.name": name }));
}

function selects({ matchLabels, matchExpressions }: Selector, labels: Map<string, string>): boolean {
  const holds = ({ key, operator, values }: Selector["matchExpressions"][number]): boolean => {
    const isListed = values.some((value) => value === labels.get(key));
    switch (operator) {
      case "In":
        return isListed;
      case "NotIn":
        return !isListed;
      case "Exists":
        return labels.has(key);
      case "DoesNotExist":
        return !labels.has(key);
      default:
        return false;
    }
  };
  return (
    Object.entries(matchLabels).every(([key, value]) => labels.get(key) === value) &&
    matchExpressions.every(holds)
  );
}
