#!/usr/bin/env bash
# Installs the committed tree in both ways that users do, outside the checkout, and plays a race in a browser on each.
# It makes release builds, so it is not part of the test command. Needs Chromium.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
# The two builds share their compiled libraries.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$work/target}
cd "$work"
git clone --quiet "$checkout" clone

cargo install --locked --git "file://$work/clone" --root from-git

(cd clone/client-web && npm ci --omit=dev --no-audit --no-fund && npm run build)
(cd clone && cargo package --workspace --exclude hanoi-race-tests --allow-dirty --no-verify --target-dir "$work/packed")
for crate in packed/package/*.crate; do tar -xzf "$crate"; done
patches=()
for library in hanoi-race-protocol hanoi-race-web; do
  patches+=(--config "patch.crates-io.$library.path='$(echo "$work/$library"-[0-9]*)'")
done
mkdir without-node
for folder in $(tr : '\n' <<<"$PATH" | tac); do
  if [ -d "$folder" ]; then ln -sf "$folder"/* without-node/; fi
done
rm -f without-node/{node,nodejs,npm,npx}
PATH=$work/without-node cargo install --path hanoi-race-[0-9]* --root from-package "${patches[@]}"

(cd clone/tests && npm ci --no-audit --no-fund)
for installed in from-git from-package; do
  (cd clone/tests && HANOI_BINARY=$work/$installed/bin/hanoi-race npm test -- race.spec --grep rematch)
done
echo "Both installations served a full race."
