{{/* A test gives "true" or nothing. */}}
{{- define "chancery.isHub" }}{{ if ne .Values.shape "workload" }}true{{ end }}{{ end }}
{{- define "chancery.isWorkload" }}{{ if ne .Values.shape "hub" }}true{{ end }}{{ end }}
{{- define "chancery.hasOwnNats" }}{{ if and (eq .Values.shape "both") (not .Values.nats.url) }}true{{ end }}{{ end }}
{{- define "chancery.hasOwnRedis" }}{{ if and (include "chancery.isHub" .) (not .Values.redis.url) }}true{{ end }}{{ end }}

{{/* Takes the root, and `standby` or `verify`. */}}
{{- define "chancery.runs" }}
{{- $values := (first .).Values }}
{{- $enabled := (get $values (last .)).enabled }}
{{- if ternary (and $enabled (ne $values.shape "hub")) (eq $values.shape "workload") (kindIs "bool" $enabled) }}true{{ end }}
{{- end }}

{{- define "chancery.hasMonitors" }}
{{- $given := .Values.metrics.monitors }}
{{- if ternary $given (.Capabilities.APIVersions.Has "monitoring.coreos.com/v1") (kindIs "bool" $given) }}true{{ end }}
{{- end }}

{{/* These take the root and a part's name. */}}
{{- define "chancery.name" }}{{ (first .).Release.Name }}-{{ last . }}{{ end }}

{{- define "chancery.host" }}
{{- include "chancery.name" . }}.{{ (first .).Release.Namespace }}.svc.{{ (first .).Values.clusterDomain }}
{{- end }}

{{- define "chancery.selector" -}}
{{ include "chancery.releaseSelector" (first .) }}
app.kubernetes.io/component: {{ last . }}
{{- end }}

{{- define "chancery.metadata" -}}
name: {{ include "chancery.name" . }}
namespace: {{ (first .).Release.Namespace | quote }}
labels: {{- include "chancery.selector" . | nindent 2 }}
{{- end }}

{{- define "chancery.releaseSelector" -}}
app.kubernetes.io/name: chancery
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "chancery.anyAddress" }}{{ ternary "[::]" "0.0.0.0" .Values.ipv6 }}{{ end }}

{{- define "chancery.image" }}{{ .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}{{ end }}

{{- define "chancery.clusterSecret" }}{{ .Release.Name }}-cluster-{{ .Values.cluster }}{{ end }}

{{- define "chancery.metricsSecret" }}
{{- $tls := .Values.metrics.tls }}
{{- if eq $tls.source "secret" }}{{ $tls.secret }}{{ else if ne $tls.source "none" }}{{ .Release.Name }}-metrics-tls{{ end }}
{{- end }}

{{/* Where this cluster's proxies reach the edges. */}}
{{- define "chancery.edgeAddress" }}
{{- if include "chancery.isHub" . }}{{ include "chancery.host" (list . "edge") }}:18000{{ else }}{{ .Values.edge.address }}{{ end }}
{{- end }}
