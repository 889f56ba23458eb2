# Sourced by .ci/run from the project's root: installs and starts what the full test suite needs,
# and exports where it is. Needs Debian or Ubuntu, and root or sudo.

services_cache="$PWD/.cache"
mkdir -p "$services_cache"

as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }
apt_install() {
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

# PostgreSQL: a throwaway cluster on loopback, gone when the sourcing shell ends.
ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1 || apt_install postgresql
postgres_bin="$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)"
postgres_dir="$(mktemp -d /tmp/triage-postgres.XXXXXX)"
postgres_port="$(.venv/bin/python -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')"
postgres_password="$(.venv/bin/python -c 'import secrets; print(secrets.token_hex())')"
echo "$postgres_password" >"$postgres_dir/password"
[ "$(id -u)" != 0 ] || chown -R postgres "$postgres_dir"
as_postgres() ( # It refuses to run as root.
    cd "$postgres_dir" || exit
    if [ "$(id -u)" = 0 ]; then setpriv --reuid postgres --regid postgres --init-groups "$@"; else "$@"; fi
)
as_postgres "$postgres_bin/initdb" -D data -U postgres -E UTF8 --no-locale -A scram-sha-256 --pwfile password >/dev/null
as_postgres "$postgres_bin/pg_ctl" -D data -l log -s -w -o "-h 127.0.0.1 -p $postgres_port -k $postgres_dir" start
trap 'as_postgres "$postgres_bin/pg_ctl" -D data -s -m immediate stop; rm -rf "$postgres_dir"' EXIT
export TEST_POSTGRES_URL="postgresql://postgres:$postgres_password@127.0.0.1:$postgres_port/postgres"

# actionlint: conda-forge's build where micromamba is at hand, or else built from its source.
export PATH="$PATH:$services_cache/actionlint/bin"
if ! command -v actionlint >/dev/null; then
    if command -v micromamba >/dev/null; then
        micromamba create -y -q -p "$services_cache/actionlint" -c conda-forge actionlint
    else
        command -v go >/dev/null || apt_install golang-go
        GOBIN="$services_cache/actionlint/bin" go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.1
    fi
fi

# GitHub's OpenAPI description is GitHub's work, so it is fetched rather than committed.
openapi_source="$services_cache/openapi-24.0.0.json"
if [ ! -s "$openapi_source" ]; then
    command -v npm >/dev/null || apt_install npm
    openapi_archive="$(cd "$services_cache" && npm pack --silent @octokit/openapi@24.0.0)"
    tar -xzOf "$services_cache/$openapi_archive" package/generated/api.github.com.json >"$openapi_source.new"
    mv "$openapi_source.new" "$openapi_source"
    rm "$services_cache/$openapi_archive"
fi
export GITHUB_OPENAPI="$services_cache/openapi-cut.json"
.venv/bin/python -m tests.fake_github.openapi "$openapi_source" "$GITHUB_OPENAPI"
