{{- with .Values.hubFile }}
apiVersion: v1
kind: ConfigMap
metadata: {{- include "chancery.metadata" (list $ "hub-file") | nindent 2 }}
data:
  hub.yaml: |
    {{- toYaml . | nindent 4 }}
{{- end }}
