import argparse
import sys
from contextlib import suppress

from tools.bundles.build import BuildFailed, rebuild
from tools.lint.checks import EXEMPT, complaints_about, complaints_about_bundles, new_files, reformat
from tools.server import ROOT


def main() -> None:
    parser = argparse.ArgumentParser(description="Checks the scripts, styles and templates.")
    parser.add_argument("--write", action="store_true", help="format them and rebuild the bundles first")
    if parser.parse_args().write:
        reformat(ROOT)
        with suppress(BuildFailed):  # It is reported below.
            rebuild(ROOT)
    if complaints := complaints_about(ROOT) + complaints_about_bundles(ROOT):
        sys.exit("\n".join(complaints))
    checked = new_files(ROOT, ".js", ".mjs", ".css", ".html")
    print(f"Scripts, styles and templates: {len(checked)} checked, {len(EXEMPT)} exempt.")


if __name__ == "__main__":
    main()
