#!/usr/bin/env bash
# Builds the release archives, and their checksums, into dist/ or the given folder.
#
#     scripts/release.sh VERSION [FOLDER]
set -euo pipefail

version=${1:?usage: scripts/release.sh VERSION [FOLDER]}
root=$(cd "$(dirname "$0")/.." && pwd)
mkdir -p "${2:-$root/dist}"
dist=$(cd "${2:-$root/dist}" && pwd)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

# The licences of the libraries in a binary ask to be shipped with it.
copy_licenses() {
	GOOS=${1%/*} GOARCH=${1#*/} go list -C "$root" -deps \
		-f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/scangen | sort -u |
		while read -r module dir; do
			mkdir -p "$2/$module"
			install -m 644 "$dir"/[Ll][Ii][Cc][Ee][Nn]* "$2/$module"
		done
}

for target in {linux,darwin,windows}/{amd64,arm64}; do
	name=scangen_${version}_${target/\//_}
	mkdir "$stage/$name"
	CGO_ENABLED=0 GOOS=${target%/*} GOARCH=${target#*/} go build -C "$root" -trimpath \
		-ldflags "-s -w -X main.version=$version" -o "$stage/$name/" ./cmd/scangen
	cp -R "$root"/{LICENSE,README.md,CHANGELOG.md,docs} "$stage/$name"
	copy_licenses "$target" "$stage/$name/licenses"
	if [[ $target == windows/* ]]; then
		rm -f "$dist/$name.zip"
		(cd "$stage" && zip -qr "$dist/$name.zip" "$name")
	else
		tar -C "$stage" -czf "$dist/$name.tar.gz" "$name"
	fi
done
(cd "$dist" && shasum -a 256 "scangen_${version}"_*.{tar.gz,zip} >"scangen_${version}_checksums.txt")
echo "The archives are in $dist"
