{{/* Takes the root, Role or ClusterRole, its name, the parts that get it, and its rules as YAML. */}}
{{- define "chancery.grant" }}
{{- $root := first . }}
{{- $kind := index . 1 }}
{{- $name := include "chancery.name" (list $root (index . 2)) }}
{{- if eq $kind "ClusterRole" }}{{ $name = printf "%s:%s" $root.Release.Namespace $name }}{{ end }}
{{- range $object := list $kind (print $kind "Binding") }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $object }}
metadata:
  name: {{ $name | quote }}
  {{- if eq $kind "Role" }}
  namespace: {{ $root.Release.Namespace | quote }}
  {{- end }}
  labels: {{- include "chancery.releaseSelector" $root | nindent 4 }}
{{- if eq $object $kind }}
rules: {{- last $ | trim | nindent 2 }}
{{- else }}
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: {{ $kind }}, name: {{ $name | quote }} }
subjects:
  {{- range index $ 3 }}
  - { kind: ServiceAccount, name: {{ $root.Release.Name }}-{{ . }}, namespace: {{ $root.Release.Namespace | quote }} }
  {{- end }}
{{- end }}
{{- end }}
{{- end }}

{{- define "chancery.rules.lease" }}
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  resourceNames: [{{ . }}]
  verbs: [get, create, patch]
{{- end }}
