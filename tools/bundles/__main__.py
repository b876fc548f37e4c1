import sys

from tools.bundles.build import BuildFailed, rebuild
from tools.server import ROOT


def main() -> None:
    try:
        rebuild(ROOT)
    except BuildFailed as failure:
        sys.exit(str(failure))


if __name__ == "__main__":
    main()
