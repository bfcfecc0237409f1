{{- /* No key is a value of the release. A Job makes them, so they outlast an uninstall, and Helm stores none. */}}
{{- define "chancery.secretsJob" -}}
backoffLimit: 6
template:
  metadata:
    labels: {{- include "chancery.selector" (list . "secrets") | nindent 6 }}
    {{- with .Values.pod.annotations }}
    annotations: {{- toYaml . | nindent 6 }}
    {{- end }}
  spec:
    {{- include "chancery.podSettings" . | nindent 4 }}
    restartPolicy: Never
    serviceAccountName: {{ .Release.Name }}-secrets
    automountServiceAccountToken: true
    containers:
      - name: secrets
        image: {{ include "chancery.image" . | quote }}
        {{- include "chancery.containerSettings" . | nindent 8 }}
        args:
          - init-secrets
          - --release={{ .Release.Name }}
          {{- if include "chancery.isWorkload" . }}
          - --cluster={{ .Values.cluster }}
          {{- end }}
        resources: { requests: { cpu: 50m, memory: 128Mi } }
{{- end }}

{{- define "chancery.rules.secrets" }}
- apiGroups: [""]
  resources: [secrets]
  resourceNames:
    {{- range list "ca" "seal" "logins" "edge-tls" }}
    - {{ $.Release.Name }}-{{ . }}
    {{- end }}
    {{- if include "chancery.isWorkload" . }}
    - {{ include "chancery.clusterSecret" . }}
    {{- end }}
  verbs: [get, update]
# Kubernetes cannot limit this one by name.
- apiGroups: [""]
  resources: [secrets]
  verbs: [create]
{{- end }}

{{- if include "chancery.isHub" . }}
{{- $job := include "chancery.secretsJob" . }}
{{- include "chancery.grant" (list . "Role" "secrets" (list "secrets") (include "chancery.rules.secrets" .)) }}
---
apiVersion: v1
kind: ServiceAccount
metadata: {{- include "chancery.metadata" (list . "secrets") | nindent 2 }}
---
apiVersion: batch/v1
kind: Job
# A Job cannot be edited, so each form of it has a name of its own.
metadata: {{- include "chancery.metadata" (list . (print "secrets-" (sha256sum $job | trunc 8))) | nindent 2 }}
spec: {{- $job | nindent 2 }}
---
apiVersion: batch/v1
kind: CronJob
metadata: {{- include "chancery.metadata" (list . "secrets") | nindent 2 }}
spec:
  schedule: 17 3 * * *
  concurrencyPolicy: Replace
  successfulJobsHistoryLimit: 1
  jobTemplate:
    spec: {{- $job | nindent 6 }}
{{- end }}
