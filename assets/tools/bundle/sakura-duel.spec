"""PyInstaller's recipe. `python -m assets.tools.bundle` runs it."""

import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from assets.tools.bundle import contents, identity, licences, packages, trimming
from game.network.versions import RULES_PACKAGES

work = Path(workpath)
icon = str(identity.draw_icon(work))
compiled = [name for each in contents.COMPILED_PACKAGES for name in collect_submodules(each)]

found = Analysis(
    [str(packages.ROOT / "main.py")],
    hiddenimports=[*contents.game_modules(), *contents.mypyc_helpers(), *compiled],
    datas=[*contents.game_data(), *contents.versions(work), *collect_data_files("budoux")],
    excludes=sorted({*packages.unneeded_modules(), *trimming.UNUSED_MODULES}),
    # Two computers compare a digest of the rules' source.
    module_collection_mode={f"game.{name}": "pyz+py" for name in RULES_PACKAGES},
)
files, modules = trimming.trimmed(found.binaries + found.datas, work)

# An extension module is no BINARY, and comes under the licence of its package.
libraries = {Path(each.place).name for each in files if each.kind == "BINARY"}
notices = work / licences.FILE_NAME
notices.write_text(licences.notices(libraries), "utf-8")
if sys.platform == "darwin":  # An app is taken out of its folder.
    files.append((notices.name, str(notices), "DATA"))

program = EXE(
    PYZ(found.pure + modules),
    found.scripts,
    exclude_binaries=True,
    name=identity.PROGRAM,
    console=False,
    icon=icon if sys.platform == "win32" else None,
    version=identity.windows_version() if sys.platform == "win32" else None,
)
folder = COLLECT(program, files, name=identity.PROGRAM)
BUNDLE(  # It does nothing but on macOS.
    folder,
    name=f"{identity.TITLE}.app",
    icon=icon,
    version=packages.VERSION,
    bundle_identifier=identity.MAC_IDENTIFIER,
    info_plist=identity.MAC_PROPERTIES,
)
