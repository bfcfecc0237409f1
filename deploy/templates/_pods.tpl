{{/*
A part is a template `chancery.part.<name>`, which gives YAML with any of:
  args, env, command, image   for its container
  files                       by folder under /etc/chancery: {secret, keys}, {configMap}, {claim}, or {} for an empty one
  ports                       by name
  nats                        "hub" or "cluster", to log in as that
  redis                       true, to log in under the part's name
  usesApi                     true, to mount its service account's token
  isSingle                    true, to stop one pod before the next starts
  annotations                 for its pods
A part with no image of its own is one of Chancery's services. These templates take the root and its name.
*/}}
{{- define "chancery.describe" }}
{{- $root := first . }}
{{- $name := last . }}
{{- $part := include (print "chancery.part." $name) $root | fromYaml }}
{{- with $part.Error }}{{ fail (printf "%s: %s" $name .) }}{{ end }}
{{- $additions := list }}
{{- with $part.nats }}{{ $additions = append $additions (include "chancery.natsLogin" (list $root .)) }}{{ end }}
{{- if $part.redis }}{{ $additions = append $additions (include "chancery.redisLogin" (list $root $name)) }}{{ end }}
{{- if not $part.image }}{{ $additions = append $additions (include "chancery.ops" $root) }}{{ end }}
{{- range $additions }}
{{- $more := fromYaml . }}
{{- $_ := set $part "args" (concat $part.args $more.args) }}
{{- $part = merge $part (omit $more "args") }}
{{- end }}
{{- toYaml $part }}
{{- end }}

{{- define "chancery.ops" }}
args:
  - --ops-listen={{ include "chancery.anyAddress" . }}:9090
  {{- with include "chancery.metricsSecret" . }}
  - --ops-tls-dir=/etc/chancery/ops-tls
files:
  ops-tls: { secret: {{ . | quote }} }
  {{- end }}
ports: { ops: 9090 }
{{- end }}

{{- define "chancery.volume" }}
{{- if .secret }}
secret:
  secretName: {{ .secret | quote }}
  defaultMode: 288 # 0440
  {{- with .keys }}
  items:
    {{- range . }}
    - { key: {{ . }}, path: {{ . }} }
    {{- end }}
  {{- end }}
{{- else if .configMap }}
configMap: { name: {{ .configMap }} }
{{- else if .claim }}
persistentVolumeClaim: { claimName: {{ .claim | quote }} }
{{- else }}
emptyDir: {}
{{- end }}
{{- end }}

{{/* What every pod's spec has, and every container. */}}
{{- define "chancery.podSettings" }}
{{- $settings := dict "imagePullSecrets" .Values.imagePullSecrets }}
{{- $settings = merge $settings (pick .Values.pod "nodeSelector" "tolerations" "priorityClassName" "securityContext") }}
{{- range $key, $value := $settings }}{{ if not $value }}{{ $_ := unset $settings $key }}{{ end }}{{ end -}}
# Kubernetes would set CHANCERY_CONSOLE_PORT and the like, which are flags.
enableServiceLinks: false
{{ toYaml $settings }}
{{- end }}

{{- define "chancery.containerSettings" -}}
imagePullPolicy: {{ .Values.image.pullPolicy }}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: { drop: [ALL] }
{{- end }}

{{- define "chancery.deployment" }}
{{- $root := first . }}
{{- $name := last . }}
{{- $values := get $root.Values $name }}
{{- $pod := $root.Values.pod }}
{{- $part := include "chancery.describe" . | fromYaml }}
{{- $scales := ($values.autoscaling).enabled }}
---
apiVersion: v1
kind: ServiceAccount
metadata: {{- include "chancery.metadata" . | nindent 2 }}
---
apiVersion: apps/v1
kind: Deployment
metadata: {{- include "chancery.metadata" . | nindent 2 }}
spec:
  {{- if not $scales }}
  replicas: {{ dig "replicas" 1 $values }}
  {{- end }}
  {{- if $part.isSingle }}
  strategy: { type: Recreate }
  {{- else }}
  strategy: { type: RollingUpdate, rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } }
  {{- end }}
  selector:
    matchLabels: {{- include "chancery.selector" . | nindent 6 }}
  template:
    metadata:
      labels: {{- include "chancery.selector" . | nindent 8 }}
      {{- with merge (dict) ($part.annotations | default dict) $pod.annotations }}
      annotations: {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      {{- include "chancery.podSettings" $root | nindent 6 }}
      serviceAccountName: {{ include "chancery.name" . }}
      automountServiceAccountToken: {{ $part.usesApi | default false }}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{- include "chancery.selector" . | nindent 14 }}
      containers:
        - name: {{ $name }}
          image: {{ $part.image | default (include "chancery.image" $root) | quote }}
          {{- include "chancery.containerSettings" $root | nindent 10 }}
          {{- with $part.command }}
          command: {{- toYaml . | nindent 12 }}
          {{- end }}
          args: {{- concat $part.args ($values.args | default list) | toYaml | nindent 12 }}
          {{- with concat ($part.env | default list) $pod.env }}
          env: {{- toYaml . | nindent 12 }}
          {{- end }}
          ports:
            {{- range $port, $number := $part.ports }}
            - { name: {{ $port }}, containerPort: {{ $number }} }
            {{- end }}
          {{- if $part.image }}
          readinessProbe: { tcpSocket: { port: {{ $name }} }, periodSeconds: 2 }
          livenessProbe: { tcpSocket: { port: {{ $name }} }, failureThreshold: 6 }
          {{- else }}
          {{- $scheme := ternary "HTTP" "HTTPS" (eq $root.Values.metrics.tls.source "none") }}
          readinessProbe:
            httpGet: { scheme: {{ $scheme }}, port: ops, path: /readyz }
            periodSeconds: 3
            timeoutSeconds: 3
          # A first build can keep a process from answering for minutes.
          livenessProbe:
            httpGet: { scheme: {{ $scheme }}, port: ops, path: /healthz }
            timeoutSeconds: 5
            failureThreshold: 60
          {{- end }}
          resources: {{- toYaml $values.resources | nindent 12 }}
          volumeMounts:
            {{- range $folder, $_ := $part.files }}
            - { name: {{ $folder }}, mountPath: /etc/chancery/{{ $folder }} }
            {{- end }}
            {{- with $pod.volumeMounts }}{{ toYaml . | nindent 12 }}{{ end }}
      volumes:
        {{- range $folder, $source := $part.files }}
        - name: {{ $folder }}
          {{- include "chancery.volume" $source | trim | nindent 10 }}
        {{- end }}
        {{- with $pod.volumes }}{{ toYaml . | nindent 8 }}{{ end }}
{{- if or $scales (gt (int $values.replicas) 1) }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {{- include "chancery.metadata" . | nindent 2 }}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {{- include "chancery.selector" . | nindent 6 }}
{{- end }}
{{- end }}

{{/* Takes the root, a part's name, and its port's name and number. */}}
{{- define "chancery.service" }}
{{- $part := slice . 0 2 }}
---
apiVersion: v1
kind: Service
metadata: {{- include "chancery.metadata" $part | nindent 2 }}
spec:
  selector: {{- include "chancery.selector" $part | nindent 4 }}
  ports:
    - { name: {{ index . 2 }}, port: {{ index . 3 }}, targetPort: {{ index . 2 }} }
{{- end }}
