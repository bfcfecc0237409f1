{{- define "chancery.part.console" }}
args:
  - console
  - --listen={{ include "chancery.anyAddress" . }}:18080
  - --read-token-file=/etc/chancery/tokens/console-read
  - --write-token-file=/etc/chancery/tokens/console-write
  {{- if .Values.console.tlsSecret }}
  - --tls-dir=/etc/chancery/tls
  {{- end }}
files:
  tokens: { secret: {{ .Release.Name }}-logins, keys: [console-read, console-write] }
  {{- with .Values.console.tlsSecret }}
  tls: { secret: {{ . | quote }} }
  {{- end }}
ports: { console: 18080 }
redis: true
{{- end }}

{{- if include "chancery.isHub" . }}
{{- include "chancery.deployment" (list . "console") }}
{{- include "chancery.service" (list . "console" "console" 18080) }}
{{- end }}
