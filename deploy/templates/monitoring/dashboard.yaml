{{- if .Values.metrics.dashboard }}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "chancery.metadata" (list . "dashboard") | nindent 2 }}
    grafana_dashboard: "1"
data:
  chancery.json: {{ .Files.Get "monitoring/dashboard.json" | quote }}
{{- end }}
