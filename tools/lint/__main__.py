import argparse
import sys

from tools.lint.checks import EXEMPT, complaints_about, new_files, reformat
from tools.server import ROOT


def main() -> None:
    parser = argparse.ArgumentParser(description="Checks the scripts, styles and templates.")
    parser.add_argument("--write", action="store_true", help="format them first")
    if parser.parse_args().write:
        reformat(ROOT)
    if complaints := complaints_about(ROOT):
        sys.exit("\n".join(complaints))
    checked = new_files(ROOT, ".js", ".mjs", ".css", ".html")
    print(f"Scripts, styles and templates: {len(checked)} checked, {len(EXEMPT)} exempt.")


if __name__ == "__main__":
    main()
