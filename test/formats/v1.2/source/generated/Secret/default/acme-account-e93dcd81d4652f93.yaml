apiVersion: v1
kind: Secret
metadata:
  name: acme-account-e93dcd81d4652f93
  namespace: default
  labels:
    app.kubernetes.io/managed-by: chancery
  annotations:
    chancery.dev/acme-account: https://127.0.0.1:20704/dir
data:
  account.key: LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZ2hrZFMwNnV3WWhSdjQ5dWcKTnByM1hXK3hXL21LOFpLYktINUlOc0FrNWlDaFJBTkNBQVMwZGhQMFlER1FodytuRXQwcnhNT2EzNDdtTUhMcwpHVWxrc3ZzSjVqYXhmK1ZrdWpSUjUzMU5qNm5kUmtrWk9vTzJNMWRVd1U5TDVWNVBVNW5lN1lBbgotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==
  url: aHR0cHM6Ly8xMjcuMC4wLjE6MjA3MDQvbXktYWNjb3VudC82OTE3NTk5MTIyMWZlNTEy
