{{- if and (eq .Values.shape "workload") .Values.joinFiles }}
apiVersion: v1
kind: Secret
metadata:
  name: {{ include "chancery.clusterSecret" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "chancery.releaseSelector" . | nindent 4 }}
  annotations: { helm.sh/resource-policy: keep }
data:
  {{- range $name, $text := .Values.joinFiles }}
  {{ $name }}: {{ b64enc $text | quote }}
  {{- end }}
{{- end }}
