apiVersion: 1
providers:
  - { name: Sietch, type: file, options: { path: /etc/sietch/dashboards } }
