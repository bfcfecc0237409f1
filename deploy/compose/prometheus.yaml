global:
  scrape_interval: 5s
  evaluation_interval: 5s

rule_files: [/monitoring/alerts.yaml]

scrape_configs:
  - job_name: chancery
    honor_labels: true
    static_configs:
      - targets: [watcher:9090, operator:9090, builder:9090, edge-1:9090, edge-2:9090, console:9090]
  - job_name: envoy
    metrics_path: /stats/prometheus
    static_configs:
      - targets: [envoy-1:19001, envoy-2:19001]
