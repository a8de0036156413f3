# Sourced by the other scripts: installs what environment.yml lists, and builds with it.
# Everything here writes to standard error, so that a command's own output stays clean.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build
toolchain=$build/toolchain
preset=${EARMARK_PRESET:-release}
built=$build/$preset
cache=${XDG_CACHE_HOME:-$HOME/.cache}/earmark

fail() {
    echo "earmark: $*" >&2
    exit 1
}

find_installer() {
    type -P micromamba || type -P mamba || type -P conda || bootstrap_micromamba
}

bootstrap_micromamba() {
    local home=$cache/micromamba
    if [[ ! -x $home/prefix/bin/micromamba ]]; then
        python3 -m pip install --quiet --upgrade --target "$home/python" py-rattler >&2 ||
            fail "set-up needs micromamba, mamba, conda, or Python 3 with pip, and a network"
        PYTHONPATH=$home/python python3 "$root/scripts/get_micromamba.py" "$home/prefix" >&2 ||
            fail "could not download micromamba"
    fi
    echo "$home/prefix/bin/micromamba"
}

# Prints the folder that holds the packages of an environment file, installing them if need be.
# Checkouts share it, and it is outside them because conda's packages dislike spaces in a path.
install_environment() (
    environments=${2:-$cache}/environments
    prefix=$environments/$(sha256sum <"$1" | cut -c1-12)
    mkdir -p "$environments"
    exec 9>"$prefix.lock"
    flock 9
    if [[ ! -e $prefix/environment.yml ]]; then
        echo "Installing the packages in ${1#"$root"/}. This happens once." >&2
        installer=$(find_installer) || exit
        rm -rf "$prefix"
        CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true \
            "$installer" env create --quiet --prefix "$prefix" --file "$1" >&2 </dev/null ||
            fail "could not install the packages in $1"
        cp "$1" "$prefix/environment.yml"
    fi
    echo "$prefix"
)

# Likewise for the tests' servers. Root's PostgreSQL runs as nobody, who cannot read root's home,
# and conda's packages cannot be moved.
install_test_servers() (
    umask 022
    install_environment "$root/tests/environment.yml" "$( ((EUID)) || echo /var/cache/earmark)"
)

# Runs a command with the toolchain ahead of the system's, whatever the caller's shell has set.
with_toolchain() {
    local prefix
    prefix=$(readlink "$toolchain")
    env -u CXXFLAGS -u CPPFLAGS -u LDFLAGS PATH="$prefix/bin:$PATH" CONDA_PREFIX="$prefix" \
        PKG_CONFIG_PATH="$prefix/lib/pkgconfig" "$@"
}

# Builds the named targets, saying nothing when they are up to date.
build_targets() (
    mkdir -p "$build"
    exec 9>"$built.lock"
    flock 9
    if ! cmp -s "$root/environment.yml" "$toolchain/environment.yml"; then
        prefix=$(install_environment "$root/environment.yml") || exit
        rm -rf "$build"/{release,address,thread}
        ln -sfn "$prefix" "$toolchain"
    fi
    if [[ ! -e $built/build.ninja ]]; then
        with_toolchain cmake -S "$root" --preset "$preset" --log-level=WARNING || exit
    fi
    with_toolchain ninja -C "$built" -j "$(nproc)" "$@" |
        sed -u -e '/^ninja: Entering directory/d' -e '/^ninja: no work to do/d'
    exit "${PIPESTATUS[0]}"
) >&2 </dev/null
