#!/bin/sh
# Fills the volumes, each a folder of the working directory. Another run keeps the hub's keys and the
# console's token, and replaces the demo's certificate.
set -eu

chancery init --out hub-keys
cp -p hub-keys/seal.pub seal-key/
cp -p hub-keys/seal.key unseal-key/
chown -R "$OWNER" seal-key unseal-key

chancery bootstrap --fleet demo.default.web --xds edge:18000 --node-id envoy >bootstrap/envoy.json

umask 077
[ -s console-token/read ] || node --print 'crypto.randomBytes(32).toString("hex")' >console-token/read
chown "$OWNER" console-token/read

# The watcher ignores hidden files, so it sees the Secret only when it is whole.
node "$(dirname "$0")/demo-secret.mjs" >demo-secret/.draft
chown "$OWNER" demo-secret/.draft
mv demo-secret/.draft demo-secret/secret.json
echo "issued a certificate for demo.localhost"
