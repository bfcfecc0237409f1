{{- /* The rights of all that follow the cluster. */}}
{{- define "chancery.rules.reader" }}
- apiGroups: [""]
  resources: [namespaces, secrets, configmaps, services]
  verbs: [list, watch]
- apiGroups: [discovery.k8s.io]
  resources: [endpointslices]
  verbs: [list, watch]
- apiGroups: [gateway.networking.k8s.io]
  resources:
    [gatewayclasses, gateways, listenersets, referencegrants, backendtlspolicies,
     httproutes, grpcroutes, tlsroutes, tcproutes, udproutes]
  verbs: [list, watch]
- apiGroups: [chancery.dev]
  resources: [fleets, tlscertificates, acmechallenges, trafficpolicies, envoypatches, cutovers]
  verbs: [list, watch]
- apiGroups: [multicluster.x-k8s.io]
  resources: [serviceexports]
  verbs: [list, watch]
- apiGroups: [cert-manager.io]
  resources: [certificates]
  verbs: [list, watch]
- apiGroups: [apiextensions.k8s.io]
  resources: [customresourcedefinitions]
  verbs: [get]
{{- end }}

{{- define "chancery.rules.watchDelay" }}
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  resourceNames: [chancery-watch-delay]
  verbs: [create, patch, watch]
{{- end }}

{{- if include "chancery.isWorkload" . }}
{{- $watchers := list "watcher" }}
{{- if include "chancery.runs" (list . "standby") }}{{ $watchers = append $watchers "standby" }}{{ end }}
{{- $readers := $watchers }}
{{- if include "chancery.runs" (list . "verify") }}{{ $readers = append $readers "verify" }}{{ end }}
{{- include "chancery.grant" (list . "ClusterRole" "reader" $readers (include "chancery.rules.reader" .)) }}
{{- include "chancery.grant" (list . "Role" "watch-delay" $watchers (include "chancery.rules.watchDelay" .)) }}
{{- end }}
