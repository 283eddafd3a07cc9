global:
  scrape_interval: 10s

scrape_configs:
  # Compose answers a service's name with the address of each replica.
  - job_name: sietch
    dns_sd_configs:
      - names: [gateway, rooms, engine, ai]
        type: A
        port: 9100
        refresh_interval: 10s
    relabel_configs:
      - source_labels: [__meta_dns_name]
        target_label: role
