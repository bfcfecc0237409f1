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
  { apiGroups: ["chancery.dev"], resources: ["trafficpolicies", "envoypatches"], verbs: ["list", "watch"] },
  {
    apiGroups: ["chancery.dev"],
    resources: ["trafficpolicies/status", "envoypatches/status"],
    verbs: ["patch"],
  },
  { apiGroups: ["chancery.dev"], resources: ["acmechallenges"], verbs: ["get", "create", "delete"] },
  { apiGroups: ["chancery.dev"], resources: ["cutovers"], verbs: ["list", "watch"] },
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

/** What it needs besides, to run a Cutover. */
export const CUTOVER_RULES = [
  { apiGroups: ["chancery.dev"], resources: ["cutovers"], verbs: ["get"] },
  { apiGroups: ["chancery.dev"], resources: ["cutovers/status"], verbs: ["update"] },
  {
    apiGroups: ["chancery.dev"],
    resources: ["tlscertificates", "acmechallenges"],
    verbs: ["list", "create", "delete"],
  },
  {
    apiGroups: ["networking.k8s.io"],
    resources: ["ingresses"],
    verbs: ["get", "list", "watch", "create", "update", "delete"],
  },
  {
    apiGroups: [GATEWAY_API],
    resources: ["gateways", "listenersets", "httproutes", "grpcroutes", "tlsroutes"],
    verbs: ["get", "list", "update"],
  },
  { apiGroups: ["cert-manager.io"], resources: ["certificates"], verbs: ["list", "update"] },
  { apiGroups: ["acme.cert-manager.io"], resources: ["challenges"], verbs: ["list", "watch"] },
  { apiGroups: ["cert-manager.io"], resources: ["issuers", "clusterissuers"], verbs: ["list"] },
  { apiGroups: ["networking.k8s.io"], resources: ["ingressclasses"], verbs: ["list"] },
  { apiGroups: ["apiextensions.k8s.io"], resources: ["customresourcedefinitions"], verbs: ["get"] },
];

export function grantOperatorRights(kubernetes, { except = [], more = [] } = {}) {
  const role = { apiVersion: `${RBAC}/v1`, metadata: { name: "operator" } };
  const roleRef = { apiGroup: RBAC, kind: "ClusterRole", name: "operator" };
  const subjects = [{ kind: "User", name: kubernetes.restricted.user }];
  const rules = RULES.map((rule) => ({
    ...rule,
    resources: rule.resources.filter((name) => !except.includes(name)),
  })).filter(({ resources }) => resources.length > 0);
  return kubernetes.apply(
    { ...role, kind: "ClusterRole", rules: [...rules, ...more] },
    { ...role, kind: "ClusterRoleBinding", roleRef, subjects },
  );
}
