{{- /* A cache that the builders refill. The shell puts the passwords in, less any final newline, so that they are in no file and no argument. */}}
{{- define "chancery.part.redis" }}
image: {{ .Values.redis.image | quote }}
command: [sh, -c]
args:
  - |
    exec redis-server - <<END
    save ""
    maxmemory-policy noeviction
    protected-mode no
    user default off
    {{- range regexFindAll "(?m)^user .*$" (.Files.Get "redis/users.conf") -1 }}
    {{ regexReplaceAll "@([A-Z]+_PASSWORD)@" . `$$(printf %s "$$${1}")` }}
    {{- end }}
    END
env:
  {{- range list "builder" "edge" "console" }}
  - name: {{ upper . }}_PASSWORD
    valueFrom: { secretKeyRef: { name: {{ $.Release.Name }}-logins, key: redis-{{ . }} } }
  {{- end }}
ports: { redis: 6379 }
isSingle: true
{{- end }}

{{- if include "chancery.hasOwnRedis" . }}
{{- include "chancery.deployment" (list . "redis") }}
{{- include "chancery.service" (list . "redis" "redis" 6379) }}
{{- end }}
