{{- define "chancery.part.verify" }}
args:
  - verify
  - --watch
  - --cluster={{ .Values.cluster }}
  - --provisioned={{ .Release.Namespace }}
  {{- if .Values.hubFile }}
  - --hub=/etc/chancery/hub/hub.yaml
files:
  hub: { configMap: {{ .Release.Name }}-hub-file }
  {{- end }}
usesApi: true
{{- end }}

{{- if include "chancery.runs" (list . "verify") }}
{{- include "chancery.deployment" (list . "verify") }}
{{- end }}
