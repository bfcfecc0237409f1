const RBAC = "rbac.authorization.k8s.io";
const GATEWAY_API = "gateway.networking.k8s.io";
const WITH_STATUS = [
  "gatewayclasses",
  "gateways",
  "listenersets",
  "httproutes",
  "grpcroutes",
  "tlsroutes",
  "tcproutes",
  "udproutes",
  "backendtlspolicies",
];

const KEEP = ["get", "list", "watch", "create", "patch", "delete"];

/** All that an operator needs. */
const RULES = [
  { apiGroups: [GATEWAY_API], resources: WITH_STATUS, verbs: ["list", "watch"] },
  { apiGroups: [GATEWAY_API], resources: WITH_STATUS.map((plural) => `${plural}/status`), verbs: ["patch"] },
  { apiGroups: ["chancery.dev"], resources: ["tlscertificates"], verbs: ["get", "list", "watch"] },
  { apiGroups: ["chancery.dev"], resources: ["tlscertificates/status"], verbs: ["update"] },
  { apiGroups: ["chancery.dev"], resources: ["acmechallenges"], verbs: ["get", "create", "delete"] },
  { apiGroups: [""], resources: ["events"], verbs: ["create", "patch"] },
  {
    apiGroups: [""],
    resources: ["secrets", "configmaps"],
    verbs: ["get", "list", "watch", "create", "update"],
  },
  { apiGroups: [""], resources: ["secrets"], verbs: ["delete"] },
  { apiGroups: [""], resources: ["namespaces"], resourceNames: ["kube-system"], verbs: ["get"] },
  { apiGroups: [GATEWAY_API], resources: ["gateways"], verbs: ["get"] },
  { apiGroups: [""], resources: ["pods"], verbs: ["list", "watch", "patch"] },
  // These are only for --proxy-xds.
  { apiGroups: ["chancery.dev"], resources: ["fleets"], verbs: ["get", "list", "watch"] },
  { apiGroups: [""], resources: ["serviceaccounts", "configmaps", "services"], verbs: KEEP },
  { apiGroups: ["apps"], resources: ["deployments"], verbs: KEEP },
  { apiGroups: ["policy"], resources: ["poddisruptionbudgets"], verbs: KEEP },
  { apiGroups: ["autoscaling"], resources: ["horizontalpodautoscalers"], verbs: KEEP },
  {
    apiGroups: ["coordination.k8s.io"],
    resources: ["leases"],
    resourceNames: ["chancery-operator-eu"],
    verbs: ["get", "create", "patch"],
  },
];

export function grantOperatorRights(kubernetes, { except = [] } = {}) {
  const role = { apiVersion: `${RBAC}/v1`, metadata: { name: "operator" } };
  const roleRef = { apiGroup: RBAC, kind: "ClusterRole", name: "operator" };
  const subjects = [{ kind: "User", name: kubernetes.restricted.user }];
  const rules = RULES.map((rule) => ({
    ...rule,
    resources: rule.resources.filter((name) => !except.includes(name)),
  }));
  return kubernetes.apply(
    { ...role, kind: "ClusterRole", rules },
    { ...role, kind: "ClusterRoleBinding", roleRef, subjects },
  );
}
