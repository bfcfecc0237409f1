# Prometheus alert rules. Several builders export the same series, so rules on those take a min or a max.
# Each runbook_url is relative to the repository: see "Alerts and dashboard" in docs/observability.md.
groups:
  - name: chancery-certificates
    rules:
      # The second condition spares a short-lived certificate until the same share of its life is left.
      - alert: ChanceryCertificateExpiring
        expr: |
          min by (cluster, secret) (chancery_certificate_expiry_timestamp_seconds) - time() > 0 < 14 * 86400
          and
          min by (cluster, secret) (
            (chancery_certificate_expiry_timestamp_seconds - time()) / chancery_certificate_lifetime_seconds
          ) < 14 / 90
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "The certificate in {{ $labels.secret }} of cluster {{ $labels.cluster }} expires in {{ $value | humanizeDuration }}."
          runbook_url: docs/runbook.md#chancerycertificateexpiring

      - alert: ChanceryCertificateExpired
        expr: min by (cluster, secret) (chancery_certificate_expiry_timestamp_seconds) <= time()
        labels:
          severity: critical
        annotations:
          summary: "The certificate in {{ $labels.secret }} of cluster {{ $labels.cluster }} has expired."
          runbook_url: docs/runbook.md#chancerycertificateexpired

      - alert: ChancerySecretRefused
        expr: max by (cluster) (chancery_held_back_objects{kind="Secret"}) > 0
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "Cluster {{ $labels.cluster }} has refused Secrets ({{ $value }}). The last good certificate of each is served."
          runbook_url: docs/runbook.md#chancerysecretrefused

      - alert: ChanceryEdgeCannotUnseal
        expr: chancery_unopened_secrets > 0
        for: 2m
        labels:
          severity: critical
        annotations:
          summary: "Edge {{ $labels.instance }} cannot unseal some secrets ({{ $value }})."
          runbook_url: docs/runbook.md#chanceryedgecannotunseal

      # Unless its scrape honours labels, the Certificate's namespace is in exported_namespace.
      - alert: CertManagerCertificateNotReady
        expr: max by (namespace, exported_namespace, name) (certmanager_certificate_ready_status{condition!="True"}) == 1
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: "cert-manager's Certificate {{ or $labels.exported_namespace $labels.namespace }}/{{ $labels.name }} is not ready."
          runbook_url: docs/runbook.md#certmanagercertificatenotready

      - alert: ChanceryRenewalFailing
        expr: max by (cluster, namespace, exported_namespace, name) (chancery_tlscertificate_renewal_failing) == 1
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: "TLSCertificate {{ or $labels.exported_namespace $labels.namespace }}/{{ $labels.name }} of cluster {{ $labels.cluster }} cannot be issued or renewed."
          runbook_url: docs/runbook.md#chanceryrenewalfailing

      # Half the time between renewal and expiry is gone, which also catches an operator that never tries.
      - alert: ChanceryRenewalOverdue
        expr: |
          max by (cluster, namespace, exported_namespace, name) (
            chancery_tlscertificate_renewal_timestamp_seconds + chancery_tlscertificate_expiry_timestamp_seconds
          ) / 2 < time()
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: "TLSCertificate {{ or $labels.exported_namespace $labels.namespace }}/{{ $labels.name }} of cluster {{ $labels.cluster }} is nearer to its expiry than to when it was due for renewal."
          runbook_url: docs/runbook.md#chanceryrenewaloverdue

      # A short-lived certificate is spared until the same share of its life is left.
      - alert: ChanceryOwnCertificateExpiring
        expr: |
          chancery_own_certificate_expiry_timestamp_seconds - time() < 14 * 86400
          and
          (chancery_own_certificate_expiry_timestamp_seconds - time()) / chancery_own_certificate_lifetime_seconds < 14 / 90
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "The {{ $labels.use }} certificate of {{ $labels.instance }} is about to expire, or has."
          runbook_url: docs/runbook.md#chanceryowncertificateexpiring

      - alert: ChanceryReloadFailing
        expr: chancery_reload_pending == 1
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "The workload beside {{ $labels.instance }} has not reloaded its new certificate."
          runbook_url: docs/runbook.md#chanceryreloadfailing

  - name: chancery-identity
    rules:
      - alert: ChanceryProxyCertificateFailing
        expr: max by (cluster, fleet) (chancery_proxy_certificate_failing) == 1
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "Cluster {{ $labels.cluster }} cannot get a certificate for the proxies of {{ $labels.fleet }}."
          runbook_url: docs/runbook.md#chanceryproxycertificatefailing

      # Half of the time from its renewal to its expiry has passed.
      - alert: ChanceryProxyCertificateExpiring
        expr: |
          max by (cluster, fleet) (
            chancery_proxy_certificate_renewal_timestamp_seconds + chancery_proxy_certificate_expiry_timestamp_seconds
          ) / 2 < time()
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: "The proxies of {{ $labels.fleet }} in cluster {{ $labels.cluster }} have under a third of their certificate's life left."
          runbook_url: docs/runbook.md#chanceryproxycertificateexpiring

      - alert: ChanceryHubCaExpiring
        expr: min(chancery_hub_ca_expiry_timestamp_seconds) < time() + 90 * 86400
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "The hub's CA has under 90 days left."
          runbook_url: docs/runbook.md#chanceryhubcaexpiring

  # These need `chancery verify --watch`. Give each source's a job of its own.
  - name: chancery-verify
    rules:
      # Longer than a deleted Secret's grace, during which the two differ on purpose.
      - alert: ChanceryServedDiffersFromSource
        expr: max by (job) (chancery_verify_findings{outcome="drift"}) > 0
        for: 10m
        labels:
          severity: critical
        annotations:
          summary: "Proxies serve certificates ({{ $value }}) that differ from the source's."
          runbook_url: docs/runbook.md#chanceryserveddiffersfromsource

      - alert: ChanceryHostsUnverified
        expr: max by (job, outcome) (chancery_verify_findings{outcome=~"invalid|unchecked"}) > 0
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: "Some hosts or proxies ({{ $value }}) are {{ $labels.outcome }}."
          runbook_url: docs/runbook.md#chanceryhostsunverified

      # The range remembers one that has died. Where there never was one, there is no series.
      - alert: ChanceryVerifyNotRunning
        expr: time() - max by (job) (max_over_time(chancery_verify_last_run_timestamp_seconds[1d])) > 900
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "chancery verify has completed no run for over 15 minutes."
          runbook_url: docs/runbook.md#chanceryverifynotrunning

  - name: chancery-configuration
    rules:
      - alert: ChanceryObjectRefused
        expr: max by (cluster, kind) (chancery_refused_objects - chancery_held_back_objects) > 0
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: "Cluster {{ $labels.cluster }} has refused {{ $labels.kind }} objects ({{ $value }}) with no good form to stand in."
          runbook_url: docs/runbook.md#chanceryobjectrefused

      - alert: ChanceryObjectHeldBack
        expr: max by (cluster, kind) (chancery_held_back_objects{kind!="Secret"}) > 0
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: "Cluster {{ $labels.cluster }} has refused {{ $labels.kind }} objects ({{ $value }}). The last good form of each is served."
          runbook_url: docs/runbook.md#chanceryobjectheldback

      - alert: ChanceryMassDeletionHeld
        expr: max by (fleet) (chancery_held_changes{reason="mass-deletion"}) > 0
        labels:
          severity: critical
        annotations:
          summary: "Fleet {{ $labels.fleet }} holds back changes that would remove many of its hosts."
          runbook_url: docs/runbook.md#chancerymassdeletionheld

      - alert: ChanceryChangeStopped
        expr: max by (fleet, reason) (chancery_held_changes{reason=~"refused|failed"}) > 0
        labels:
          severity: warning
        annotations:
          summary: "Fleet {{ $labels.fleet }} holds back {{ $labels.reason }} changes ({{ $value }})."
          runbook_url: docs/runbook.md#chancerychangestopped

      # A proxy rejects a version once. The gauge keeps the alert up for as long as that stands.
      - alert: ChanceryProxiesRejecting
        expr: |
          sum(increase(chancery_xds_replies_total{reply="nack"}[10m])) > 0
          or
          sum(chancery_proxies{state="refusing"}) > 0
        labels:
          severity: warning
        annotations:
          summary: "Proxies have rejected their configuration."
          runbook_url: docs/runbook.md#chanceryproxiesrejecting

      - alert: ChanceryProxiesBehind
        expr: sum by (fleet) (max by (fleet, state) (chancery_proxies{state=~"behind|starting|unknown"})) > 0
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "Fleet {{ $labels.fleet }} has proxies ({{ $value }}) that are not known to have its configuration."
          runbook_url: docs/runbook.md#chanceryproxiesbehind

      # Too few changes make no percentile.
      - alert: ChanceryPropagationSlow
        expr: |
          histogram_quantile(0.9, sum by (le) (rate(chancery_propagation_seconds_bucket[15m]))) > 1
          and
          sum(increase(chancery_propagation_seconds_count[15m])) >= 5
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "One change in ten takes over a second to reach its last proxy."
          runbook_url: docs/runbook.md#chancerypropagationslow

      # Long enough to move a record by hand, or to merge a change.
      - alert: ChanceryCutoverBlocked
        expr: max by (cluster, namespace, exported_namespace, name) (chancery_cutover_blocked) == 1
        for: 30m
        labels:
          severity: warning
        annotations:
          summary: "Cutover {{ or $labels.exported_namespace $labels.namespace }}/{{ $labels.name }} of cluster {{ $labels.cluster }} needs a person."
          runbook_url: docs/runbook.md#chancerycutoverblocked

  - name: chancery-hub
    rules:
      # A quiet, healthy cluster reaches about 20 s.
      - alert: ChanceryClusterStale
        expr: min by (cluster) (chancery_cluster_silence_seconds) > 60
        for: 2m
        labels:
          severity: critical
        annotations:
          summary: "Cluster {{ $labels.cluster }} was last known to be current {{ $value | humanizeDuration }} ago."
          runbook_url: docs/runbook.md#chanceryclusterstale

      # A cluster that never had an operator has no series.
      - alert: ChanceryOperatorLost
        expr: max by (cluster) (chancery_operator_connected) == 0
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "Cluster {{ $labels.cluster }} has lost its operator, so its objects' statuses are not updated."
          runbook_url: docs/runbook.md#chanceryoperatorlost

      - alert: ChanceryKindUnreadable
        expr: min by (cluster) (chancery_source_unreadable_kinds) > 0
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "The watchers of cluster {{ $labels.cluster }} cannot read {{ $value }} kind(s), whose new objects have no effect."
          runbook_url: docs/runbook.md#chancerykindunreadable

      - alert: ChanceryProvisioningFailing
        expr: max by (cluster, fleet) (chancery_provisioning_failing) == 1
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "The operator of cluster {{ $labels.cluster }} cannot write the proxies of fleet {{ $labels.fleet }}."
          runbook_url: docs/runbook.md#chanceryprovisioningfailing

      # Every builder exports the first series from its start, and every edge the second.
      - alert: ChanceryHubSilent
        expr: |
          label_replace(absent(chancery_build_seconds_count), "part", "builder", "", "")
          or
          label_replace(absent(chancery_xds_streams), "part", "edge", "", "")
        for: 2m
        labels:
          severity: critical
        annotations:
          summary: "No {{ $labels.part }} is being scraped, and the alerts that rest on one are blind."
          runbook_url: docs/runbook.md#chanceryhubsilent

      - alert: ChanceryServiceNotReady
        expr: chancery_ready == 0
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: "{{ $labels.job }} at {{ $labels.instance }} runs but is not ready."
          runbook_url: docs/runbook.md#chanceryservicenotready

  # These are for a workload cluster's own Prometheus, which the hub's trouble does not reach.
  - name: chancery-workload
    rules:
      - alert: ChanceryHubUnreachable
        expr: max by (cluster) (chancery_hub_reachable) == 0
        for: 2m
        labels:
          severity: critical
        annotations:
          summary: "No watcher of cluster {{ $labels.cluster }} reaches the hub's NATS."
          runbook_url: docs/runbook.md#chanceryhubunreachable

      - alert: ChanceryOnStandby
        expr: max by (fleet) (chancery_standby_serving) == 1
        for: 2m
        labels:
          severity: warning
        annotations:
          summary: "Proxies of fleet {{ $labels.fleet }} have left the hub for their standby."
          runbook_url: docs/runbook.md#chanceryonstandby

  - name: chancery-envoy
    rules:
      # Needs no hub. Envoy does not say how long a certificate was issued for, so one that was not being served
      # a week ago counts as short-lived, and has until its last hour. The server's own gauge follows only the
      # certificates in use, so it rules out a series that a removed one left behind.
      - alert: EnvoyCertificateExpiring
        expr: |
          min by (envoy_tls_certificate) (
            (
              envoy_listener_ssl_certificate_expiration_unix_time_seconds < time() + 3600
              or
              envoy_listener_ssl_certificate_expiration_unix_time_seconds < time() + 3 * 86400
              == on (envoy_tls_certificate) group_left ()
              min by (envoy_tls_certificate) (envoy_listener_ssl_certificate_expiration_unix_time_seconds offset 7d)
            )
            and on (job, instance) envoy_server_days_until_first_cert_expiring < 3
          )
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: "A proxy serves {{ $labels.envoy_tls_certificate }}, which is valid until {{ $value | humanizeTimestamp }}."
          runbook_url: docs/runbook.md#envoycertificateexpiring

      - alert: EnvoySecretMissing
        expr: |
          sum by (job, instance) (increase(envoy_listener_server_ssl_socket_factory_downstream_context_secrets_not_ready[5m])) > 0
          or
          sum by (job, instance) (increase(envoy_sds_init_fetch_timeout[5m])) > 0
        labels:
          severity: critical
        annotations:
          summary: "Proxy {{ $labels.instance }} lacks a secret, and resets the connections that need it."
          runbook_url: docs/runbook.md#envoysecretmissing

      # Chancery's listeners wait for their secrets with no timeout, so this is how a missing one usually shows.
      - alert: EnvoyListenerStuck
        expr: envoy_listener_manager_total_listeners_warming > 0
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "Proxy {{ $labels.instance }} has a listener that still waits for a secret or its routes."
          runbook_url: docs/runbook.md#envoylistenerstuck

      - alert: EnvoyDisconnected
        expr: count by (job) (envoy_control_plane_connected_state == 0)
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "Proxies of {{ $labels.job }} ({{ $value }}) have no stream to an edge."
          runbook_url: docs/runbook.md#envoydisconnected
