{{- /* Takes the root, a part's name, a port, and who may reach it: anyone, if that is empty. */}}
{{- define "chancery.admit" }}
{{- $part := slice . 0 2 }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {{- include "chancery.metadata" $part | nindent 2 }}
spec:
  podSelector:
    matchLabels: {{- include "chancery.selector" $part | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - ports: [{ port: {{ index . 2 }} }]
      {{- with last . }}
      from: {{- toYaml . | nindent 8 }}
      {{- end }}
{{- end }}

{{- /* Takes the root and the names of parts. Gives a policy's peer. */}}
{{- define "chancery.peers" -}}
podSelector:
  matchLabels: {{- include "chancery.releaseSelector" (first .) | nindent 4 }}
  matchExpressions: [{ key: app.kubernetes.io/component, operator: In, values: {{ rest . | toJson }} }]
{{- end }}

{{- if .Values.networkPolicy.enabled }}
# This closes every pod of the release, and the others each open one port. Outbound traffic is left alone.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {{- include "chancery.metadata" (list . "all") | nindent 2 }}
spec:
  podSelector:
    matchLabels: {{- include "chancery.releaseSelector" . | nindent 6 }}
  policyTypes: [Ingress]
  {{- with .Values.networkPolicy.metricsFrom }}
  ingress:
    - ports: [{ port: 9090 }]
      from: {{- toYaml . | nindent 8 }}
  {{- end }}
{{- if include "chancery.isHub" . }}
{{- include "chancery.admit" (list . "edge" 18000 list) }}
{{- with .Values.networkPolicy.consoleFrom }}{{ include "chancery.admit" (list $ "console" 18080 .) }}{{ end }}
{{- end }}
{{- if include "chancery.runs" (list . "standby") }}
{{- include "chancery.admit" (list . "standby" 18000 list) }}
{{- end }}
{{- if include "chancery.hasOwnNats" . }}
{{- $clients := include "chancery.peers" (list . "builder" "watcher" "operator" "standby") | fromYaml }}
{{- include "chancery.admit" (list . "nats" 4222 (list $clients)) }}
{{- end }}
{{- if include "chancery.hasOwnRedis" . }}
{{- $clients := include "chancery.peers" (list . "builder" "edge" "console") | fromYaml }}
{{- include "chancery.admit" (list . "redis" 6379 (list $clients)) }}
{{- end }}
{{- end }}
