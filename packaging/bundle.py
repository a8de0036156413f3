"""Add to an installed Earmark all that it needs from the toolchain, with the licences.

usage: bundle.py TOOLCHAIN INSTALLED
"""

import json
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Self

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
    "tls/libqopensslbackend",
    "wayland-decoration-client/*",
    "wayland-shell-integration/libxdg-shell",
]
# Qt loads this one by name, so no file's header asks for it.
LOADED_LIBRARIES = ["lib/libssl.so.3"]
FONTS = ["fonts/Ubuntu-R.ttf", "fonts/Ubuntu-M.ttf", "fonts/Ubuntu-B.ttf", "fonts/DejaVuSans.ttf"]
KEYMAPS = ["compat/*", "keycodes/**/*", "rules/evdev", "symbols/**/*", "types/*"]


@dataclass
class Package:
    """One that the toolchain has installed."""

    name: str
    version: str
    licence: str
    recipe: str
    files: set[Path]
    texts: Path

    @classmethod
    def read(cls, description: Path) -> Self:
        """From its file in conda-meta."""
        record = json.loads(description.read_text())
        info = Path(record["extracted_package_dir"]) / "info"
        built = json.loads((info / "about.json").read_text()).get("extra", {})
        return cls(
            record["name"],
            f"{record['version']} ({record['build']})",
            record.get("license", ""),
            f"{built.get('remote_url', '')} {built.get('sha', '')}".strip(),
            {description.parent.parent / name for name in record["files"]},
            info / "licenses",
        )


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
            for pattern in KEYMAPS
            for path in keymaps.glob(pattern)
            if path.is_file()
        },
    }


def copy_licence(package: Package, packages: list[Package], folder: Path) -> None:
    """Its own text, or that of another package from the same recipe."""
    folder.mkdir(parents=True)
    siblings = [other for other in packages if package.recipe and other.recipe == package.recipe]
    if texts := next((each.texts for each in [package, *siblings] if each.texts.exists()), None):
        shutil.copytree(texts, folder, dirs_exist_ok=True)
    for path in package.files:
        if "licenses" in path.parts:
            shutil.copy(path, folder)
    if not any(folder.iterdir()):
        if package.licence != "blessing":
            sys.exit(f"The text of {package.name}'s licence was not found.")
        folder.rmdir()


def write_licences(toolchain: Path, files: set[Path], folder: Path) -> None:
    """A folder for each package that a file came from, and an index of them."""
    packages = [Package.read(path) for path in sorted(toolchain.glob("conda-meta/*.json"))]
    if strays := files.difference(*(package.files for package in packages)):
        sys.exit(f"No package, and so no licence, is known for {strays}.")
    index = (HERE / "licences.txt").read_text()
    for package in packages:
        if not package.files.isdisjoint(files):
            copy_licence(package, packages, folder / package.name)
            index += f"{package.name} {package.version}: {package.licence}\n"
            index += f"    {package.recipe or 'its feedstock at conda-forge'}\n"
    (folder / "INDEX").write_text(index)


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
        relocate = ["cmake", f"-DFILE={program}", "-P", str(HERE / "relocate.cmake")]
        subprocess.run(relocate, stdout=subprocess.DEVNULL, check=True)

    (installed / "libexec/qt.conf").write_text("[Paths]\nPrefix = ..\nPlugins = lib/qt6/plugins\n")
    (installed / "bin").mkdir()
    shutil.copy(HERE / "launcher", installed / "bin/earmark")
    shutil.copy(HERE / "fonts.conf", installed / "share/fonts")
    write_licences(toolchain, set(files), installed / "share/doc/earmark/licences")


if __name__ == "__main__":
    main()
