apiVersion: 1
providers:
  - { name: Chancery, type: file, options: { path: /monitoring } }
