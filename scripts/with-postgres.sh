#!/usr/bin/env bash
# Runs a command with DATABASE_URL naming a throwaway PostgreSQL.
# It installs PostgreSQL, and PgBouncer for the tests that start one, from Debian if they are missing.
set -euo pipefail
if (($# == 0)); then
  echo "usage: $0 COMMAND [ARGUMENT...]" >&2
  exit 2
fi

newest_initdb() { compgen -G '/usr/lib/postgresql/*/bin/initdb' | sort --version-sort | tail -n 1; }

if ((EUID == 0)); then as_root=(); else as_root=(sudo); fi
missing=()
newest_initdb >/dev/null || missing+=(postgresql)
PATH=$PATH:/usr/sbin command -v pgbouncer >/dev/null || missing+=(pgbouncer)
if ((${#missing[@]})); then
  "${as_root[@]}" apt-get update
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "${missing[@]}"
fi
bin=$(dirname "$(newest_initdb)")

# Not under TMPDIR, which the database's user may be unable to enter.
folder=$(mktemp -d /tmp/puzzle-postgres.XXXXXX)
# PostgreSQL refuses to run as root.
if ((EUID == 0)); then as_owner=(runuser -u postgres --); else as_owner=(); fi
postgres() { (cd "$folder" && "${as_owner[@]}" "$bin/$1" --pgdata=data "${@:2}" >/dev/null); }
clean_up() {
  if [[ -f $folder/data/postmaster.pid ]]; then postgres pg_ctl stop --mode=immediate; fi
  rm -rf "$folder"
}
trap clean_up EXIT

password=$(node -p 'crypto.randomUUID()')
port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(String(s.address().port)); s.close(); })')
echo "$password" >"$folder/password"
if ((EUID == 0)); then chown -R postgres "$folder"; fi
postgres initdb --username=puzzle --pwfile=password --auth=scram-sha-256 --encoding=UTF8 --no-locale --no-sync
postgres pg_ctl start --log=log --options="-h 127.0.0.1 -p $port -k $folder" || {
  cat "$folder/log" >&2
  exit 1
}

DATABASE_URL="postgres://puzzle:$password@127.0.0.1:$port/postgres" "$@"
