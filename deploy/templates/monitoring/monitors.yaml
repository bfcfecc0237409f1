{{- define "chancery.monitorMetadata" -}}
{{ include "chancery.metadata" . }}
{{- with (first .).Values.metrics.labels }}{{ toYaml . | nindent 2 }}{{ end }}
{{- end }}

{{- if include "chancery.hasMonitors" . }}
{{- $source := .Values.metrics.tls.source }}
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata: {{- include "chancery.monitorMetadata" (list . "metrics") | nindent 2 }}
spec:
  selector:
    matchLabels: {{- include "chancery.selector" (list . "metrics") | nindent 6 }}
  endpoints:
    - port: ops
      # A TLSCertificate's series have its own namespace.
      honorLabels: true
      relabelings:
        - sourceLabels: [__meta_kubernetes_pod_label_app_kubernetes_io_component]
          targetLabel: job
          replacement: {{ .Release.Name }}-$1
      {{- if ne $source "none" }}
      scheme: https
      tlsConfig:
        serverName: {{ .Release.Name }}-metrics.{{ .Release.Namespace }}.svc
        {{- if eq $source "openshift" }}
        ca: { configMap: { name: {{ .Release.Name }}-metrics-ca, key: service-ca.crt } }
        {{- else }}
        ca: { secret: { name: {{ include "chancery.metricsSecret" . | quote }}, key: ca.crt } }
        {{- end }}
      {{- end }}
{{- if include "chancery.isWorkload" . }}
---
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata: {{- include "chancery.monitorMetadata" (list . "proxies") | nindent 2 }}
spec:
  namespaceSelector: { any: true }
  selector:
    matchLabels: { app.kubernetes.io/name: chancery-proxy }
  podMetricsEndpoints: [{ port: metrics, path: /stats/prometheus }]
{{- end }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata: {{- include "chancery.monitorMetadata" (list . "alerts") | nindent 2 }}
spec:
  groups:
    {{- range (.Files.Get "monitoring/alerts.yaml" | fromYaml).groups }}
    - name: {{ .name }}
      rules:
        {{- range .rules }}
        {{- /* It is the only rule that fires on what is absent. */}}
        {{- if or (include "chancery.isHub" $) (ne .alert "ChanceryHubSilent") }}
        {{- $_ := set .annotations "runbook_url" (print $.Values.metrics.runbookBase .annotations.runbook_url) }}
        - {{- toYaml . | nindent 10 }}
        {{- end }}
        {{- end }}
    {{- end }}
{{- end }}
