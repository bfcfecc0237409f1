/** Load balancers and kube-proxy go on sending new connections for a moment after a pod is deleted. */
const LINGER_SECONDS = 5;

/**
 * The command that a stopping pod waits for, since Envoy exits at once on SIGTERM. It makes Envoy unready and close
 * each HTTP connection after its next response, and ends when no connection is left. The admin port is on loopback,
 * out of kubelet's reach, and Envoy's image has bash but no curl.
 */
export function drainCommand(adminPort: number, timeoutSeconds: number): string[] {
  const script = String.raw`admin() {
  exec 3<>/dev/tcp/127.0.0.1/${adminPort} || exit 0
  printf '%s HTTP/1.1\r\nHost: admin\r\nContent-Length: 0\r\nConnection: close\r\n\r\n' "$1" >&3
  IFS= read -r -d '' -t 5 answer <&3
}
admin 'POST /healthcheck/fail'
sleep ${Math.min(LINGER_SECONDS, timeoutSeconds)}
busy='(listener\.[0-9[]|udp\.)[^ ]*: [1-9]'
while ((SECONDS < ${timeoutSeconds})); do
  admin 'GET /stats?filter=downstream_(cx|sess)_active'
  [[ $answer == HTTP* && ! $answer =~ $busy ]] && break
  sleep 1
done`;
  return ["bash", "-c", script];
}
