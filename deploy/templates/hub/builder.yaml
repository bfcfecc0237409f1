{{- define "chancery.part.builder" }}
args:
  - builder
  - --ca-dir=/etc/chancery/ca
  - --secret-grace={{ .Values.secretGrace }}
  {{- if .Values.hubFile }}
  - --hub=/etc/chancery/hub/hub.yaml
  {{- end }}
files:
  ca: { secret: {{ .Release.Name }}-ca, keys: [ca.crt, ca.key] }
  {{- if .Values.hubFile }}
  hub: { configMap: {{ .Release.Name }}-hub-file }
  {{- end }}
nats: hub
redis: true
{{- end }}

{{- if include "chancery.isHub" . }}
{{- include "chancery.deployment" (list . "builder") }}
{{- end }}
