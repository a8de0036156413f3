"""Add to an installed Earmark all that it needs from the toolchain, with the licences.

usage: bundle.py TOOLCHAIN INSTALLED
"""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent

PLUGINS = [
    "iconengines/libqsvgicon",
    "imageformats/libqsvg",
    "multimedia/libffmpegmediaplugin",
    "networkinformation/libqnetworkmanager",
    "platforminputcontexts/*",
    "platforms/libqoffscreen",
    "platforms/libqwayland",
    "platforms/libqxcb",
    "platformthemes/libqxdgdesktopportal",
    "sqldrivers/*",
    "tls/libqopensslbackend",
    "wayland-decoration-client/*",
    "wayland-shell-integration/libxdg-shell",
]
# Qt loads this one by name, so no file's header asks for it.
LOADED_LIBRARIES = ["lib/libssl.so.3"]
FONTS = ["fonts/Ubuntu-R.ttf", "fonts/Ubuntu-M.ttf", "fonts/Ubuntu-B.ttf", "fonts/DejaVuSans.ttf"]


def libraries_of(binaries: list[Path], toolchain: Path) -> set[Path]:
    """Those that the toolchain provides. The rest are the C library's, which every system has."""
    listing = subprocess.run(["ldd", *binaries], capture_output=True, text=True, check=True).stdout
    found = map(Path, re.findall(r"=> (/.*) \(0x", listing))
    paths = {path.parent.resolve() / path.name for path in found}
    return {path for path in paths if path.is_relative_to(toolchain)}


def choose_files(toolchain: Path, programs: list[Path]) -> dict[Path, str]:
    """Map each file of the toolchain that is needed to its folder in the package."""
    plugins = [path for name in PLUGINS for path in toolchain.glob(f"lib/qt6/plugins/{name}.so")]
    loaded = [*plugins, *(toolchain / name for name in LOADED_LIBRARIES)]
    keyring = toolchain / "bin/secret-tool"
    libraries = libraries_of([*programs, keyring, *loaded], toolchain)
    keymaps = toolchain / "share/X11/xkb"
    return {
        keyring: "libexec",
        **{path: str(path.parent.relative_to(toolchain)) for path in [*loaded, *libraries]},
        **{toolchain / name: "share/fonts" for name in FONTS},
        **{
            path.resolve(): str(path.parent.relative_to(toolchain))
            for path in keymaps.rglob("*")
            if path.is_file()
        },
    }


def write_licences(toolchain: Path, files: set[Path], folder: Path) -> None:
    """A folder for each package that a file came from, and an index of them."""
    names = {str(path.relative_to(toolchain)) for path in files}
    index = []
    for description in sorted(toolchain.glob("conda-meta/*.json")):
        package = json.loads(description.read_text())
        if names.isdisjoint(package["files"]):
            continue
        index.append(f"{package['name']} {package['version']}: {package['license']}\n")
        texts = Path(package["extracted_package_dir"]) / "info/licenses"
        if texts.exists():
            shutil.copytree(texts, folder / package["name"])
    (folder / "INDEX").write_text("".join(index))


def main() -> None:
    """The programs move to libexec, and a launcher takes their place."""
    toolchain, installed = (Path(argument).resolve() for argument in sys.argv[1:])
    (installed / "bin").rename(installed / "libexec")
    programs = list((installed / "libexec").iterdir())
    files = choose_files(toolchain, programs)
    for path, folder in files.items():
        (installed / folder).mkdir(parents=True, exist_ok=True)
        shutil.copy(path, installed / folder)
    subprocess.run(["strip", "--strip-unneeded", *installed.glob("lib/*.so*")], check=True)
    for program in programs:
        subprocess.run(["cmake", f"-DFILE={program}", "-P", HERE / "relocate.cmake"], check=True)

    (installed / "libexec/qt.conf").write_text("[Paths]\nPrefix = ..\nPlugins = lib/qt6/plugins\n")
    (installed / "bin").mkdir()
    shutil.copy(HERE / "launcher", installed / "bin/earmark")
    shutil.copy(HERE / "fonts.conf", installed / "share/fonts")
    write_licences(toolchain, set(files), installed / "share/doc/earmark/licences")


if __name__ == "__main__":
    main()
