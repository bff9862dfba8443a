#!/bin/sh
# corpus.sh DIR: makes the folder that the benchmark's -corpus flag names.
#
# It needs Debian, Python and npm, but not root: packages are unpacked in DIR,
# not installed. They take about 60 MB to fetch and 500 MB on disk.
set -eu

mkdir -p "${1:?usage: corpus.sh DIR}"
cd "$1"

# unpack LANGUAGE PACKAGE...
unpack() (
	mkdir -p "$1"
	cd "$1"
	shift
	apt-get download -qq "$@"
	for package in *.deb; do
		dpkg-deb --extract "$package" .
		rm "$package"
	done
)

# list LANGUAGE FIND-ARGUMENT...
list() {
	language=$1
	shift
	find "$@" -type f -print | LC_ALL=C sort >"$language.txt"
	echo "$language: $(wc -l <"$language.txt") files"
}

npm=$(npm root --global)/npm/
python=$(python3 -c 'import sysconfig; print(sysconfig.get_path("stdlib"))')
postgresql=$(apt-cache depends postgresql | grep -o -m 1 'postgresql-[0-9][0-9]*')

unpack c libc6-dev linux-libc-dev
unpack json iso-codes python3-botocore
unpack lua lua-penlight luarocks nmap-common prosody
unpack rust rust-src
unpack sql "$postgresql" "$postgresql-pgtap" "$postgresql-postgis-3-scripts"

list c "$PWD/c" -name '*.h'
list javascript "$npm" \( -name '*.js' -o -name '*.cjs' -o -name '*.mjs' \)
list json "$PWD/json" "$npm" -name '*.json'
list lua "$PWD/lua" \( -name '*.lua' -o -name '*.nse' \)
list python "$python" -name site-packages -prune -o -name '*.py'
list rust "$PWD/rust" -name '*.rs'
list sql "$PWD/sql" -name '*.sql'
