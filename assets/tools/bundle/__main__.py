"""Make the game into a folder that runs with no Python, for the system that this is run on."""

import argparse
import sys
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m assets.tools.bundle", description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("dist"), metavar="FOLDER")
    parser.add_argument("--pack", action="store_true", help="also make an archive to hand out")
    options = parser.parse_args()
    try:
        distribution("pyinstaller")
    except PackageNotFoundError:
        sys.exit('A bundle needs PyInstaller: pip install -e ".[bundle]"')
    from assets.tools.bundle import folder, licences

    try:
        made = folder.build(options.out.resolve())
        size = folder.checked_size(made)
        folder.try_out(made)
    except (folder.BundleError, licences.UnknownLicence) as error:
        sys.exit(f"bundle: {error}")
    print(f"{made}: {size / 1e6:.0f} MB")
    if options.pack:
        archive = folder.pack(made)
        print(f"{archive}: {archive.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
