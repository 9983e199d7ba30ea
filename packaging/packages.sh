# shellcheck shell=bash
# The Debian packages that the project needs, and how to get them. Sourced by packaging/dev and .ci/run.

# shellcheck disable=SC2034
build_packages=(
    g++ cmake ninja-build pkgconf ccache mold
    qt6-base-dev libgl-dev qt6-qpa-plugins libqscintilla2-qt6-dev libqt6svg6 fonts-dejavu-core
    qt6-l10n-tools libseccomp-dev libsodium-dev libsqlite3-dev libexpected-dev libdtl-dev libyaml-cpp-dev zlib1g-dev libgit2-dev
    bubblewrap python3 python3-pytest python3-pytest-asyncio python3-pytest-mock nodejs tzdata node-babel7 node-typescript
)
# The tests run programs that use these, and hold traces against coverage.py and receipts against openssl.
# They read the PDF reports with poppler.
# shellcheck disable=SC2034
test_packages=(
    python3-numpy python3-pandas python3-matplotlib python3-scipy python3-coverage node-debug openssl jq git
    poppler-utils strace python3-requests python3-httpx python3-aiohttp python3-bs4 python3-yaml python3-dotenv
    python3-lxml python3-pil python3-openpyxl node-axios python3-pytest-cov
)

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

is_installed() {
    [[ $(dpkg-query -W -f='${db:Status-Status}' "$1" 2>/dev/null) == installed* ]]
}

update_package_lists() {
    [[ -n ${lists_are_fresh:-} ]] || as_root apt-get -qq update
    lists_are_fresh=yes
}

install_packages() {
    # Elsewhere, CMake names whatever is missing.
    command -v apt-get >/dev/null || return 0
    local package missing=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing: ${missing[*]}"
    update_package_lists
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends -y "${missing[@]}"
}

# provide_highlighter FOLDER: KSyntaxHighlighting for Qt 6, in whichever way this release of Debian has it.
provide_highlighter() {
    command -v apt-get >/dev/null || return 0
    if [[ $(cat /etc/debian_version) != 12* ]]; then
        # From Qt 6.7 on, the plugin that draws SVG icons is a package of its own.
        install_packages libkf6syntaxhighlighting-dev qt6-svg-plugins || echo "Going on without KSyntaxHighlighting."
    elif [[ ! -f $1/copyright ]]; then
        local unpack
        unpack=$(dirname "${BASH_SOURCE[0]}")/unpack-highlighter
        "$unpack" "$1" 2>/dev/null || { update_package_lists && "$unpack" "$1"; } ||
            echo "Going on without KSyntaxHighlighting."
    fi
}
