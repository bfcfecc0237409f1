{{- define "chancery.rules.operator" }}
# Statuses.
- apiGroups: [gateway.networking.k8s.io]
  resources:
    [gatewayclasses, gateways, listenersets, backendtlspolicies, httproutes, grpcroutes, tlsroutes, tcproutes, udproutes]
  verbs: [list, watch]
- apiGroups: [gateway.networking.k8s.io]
  resources:
    [gatewayclasses/status, gateways/status, listenersets/status, backendtlspolicies/status,
     httproutes/status, grpcroutes/status, tlsroutes/status, tcproutes/status, udproutes/status]
  verbs: [patch]
- { apiGroups: [chancery.dev], resources: [trafficpolicies, envoypatches, cutovers], verbs: [list, watch] }
- { apiGroups: [chancery.dev], resources: [trafficpolicies/status, envoypatches/status], verbs: [patch] }
- { apiGroups: ["", events.k8s.io], resources: [events], verbs: [create, patch] }
# Certificates, the proxies' own among them.
- { apiGroups: [gateway.networking.k8s.io], resources: [gateways], verbs: [get] }
- { apiGroups: [""], resources: [namespaces], resourceNames: [kube-system], verbs: [get] }
- { apiGroups: [chancery.dev], resources: [tlscertificates], verbs: [get, list, watch] }
- { apiGroups: [chancery.dev], resources: [tlscertificates/status], verbs: [update] }
- { apiGroups: [chancery.dev], resources: [acmechallenges], verbs: [get, create, delete] }
- { apiGroups: [""], resources: [secrets], verbs: [get, list, watch, create, update, delete] }
- { apiGroups: [""], resources: [configmaps], verbs: [get, list, watch, create, update] }
{{- if .Values.operator.podSelectors }}
- { apiGroups: [""], resources: [pods], verbs: [list, watch, patch] }
{{- end }}
{{- if .Values.operator.proxies }}
# Proxies.
- { apiGroups: [chancery.dev], resources: [fleets], verbs: [get, list, watch] }
{{- range $group, $resources := dict
  "" "services, serviceaccounts, configmaps"
  "apps" "deployments"
  "policy" "poddisruptionbudgets"
  "autoscaling" "horizontalpodautoscalers" }}
- { apiGroups: [{{ $group | quote }}], resources: [{{ $resources }}], verbs: [get, list, watch, create, patch, delete] }
{{- end }}
{{- end }}
{{- if .Values.operator.cutovers }}
# Cutovers.
- { apiGroups: [chancery.dev], resources: [cutovers], verbs: [get] }
- { apiGroups: [chancery.dev], resources: [cutovers/status], verbs: [update] }
- { apiGroups: [chancery.dev], resources: [tlscertificates, acmechallenges], verbs: [list, create, delete] }
- { apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [get, list, watch, create, update, delete] }
- { apiGroups: [networking.k8s.io], resources: [ingressclasses], verbs: [list] }
- apiGroups: [gateway.networking.k8s.io]
  resources: [gateways, listenersets, httproutes, grpcroutes, tlsroutes]
  verbs: [get, update]
# Some clusters let only those who may delete an object change its owners.
- { apiGroups: [cert-manager.io], resources: [certificates], verbs: [list, update, delete] }
- { apiGroups: [cert-manager.io], resources: [issuers, clusterissuers], verbs: [list] }
- { apiGroups: [acme.cert-manager.io], resources: [challenges], verbs: [list, watch] }
- { apiGroups: [""], resources: [pods], verbs: [list] }
- { apiGroups: [apiextensions.k8s.io], resources: [customresourcedefinitions], verbs: [get] }
{{- end }}
{{- end }}
