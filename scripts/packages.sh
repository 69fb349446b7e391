# Sourced by the other scripts: the Debian and Ubuntu packages that each job needs, and a way to install them.

BUILD_PACKAGES="gcc libc6-dev make cmake pkg-config python3-glad libcglm-dev libdeflate-dev libegl-dev
    libglfw3-dev libjansson-dev liblz4-dev libspng-dev libstb-dev libzip-dev zlib1g-dev"
RUN_PACKAGES="libegl-mesa0 libgl1 libgl1-mesa-dri libglx-mesa0"
TEST_PACKAGES="clang-format clang-tidy gcc-mingw-w64-x86-64-posix libcmocka-dev libx11-dev locales
    ninja-build xdotool xvfb"
# For the test of the HTML report. Ubuntu has Chromium only as a snap.
if grep -qsx ID=debian /etc/os-release; then
    TEST_PACKAGES+=" chromium-headless-shell"
fi

install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu, so nothing is installed. The equivalents of these are needed: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}
