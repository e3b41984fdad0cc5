"""Why a set-up failed, and what to do, from what pip or Python printed."""

import re

FULL = "The disk is full, or your share of it is. The course needs about 1 GB."
TOO_LONG = (
    "This folder's path is too long for the system. On Windows it may have 97 characters.\n"
    "Move the clone to a shorter one, such as C:\\knightlib, and run this again."
)
NO_VENV = "Python could not make .venv. On Debian or Ubuntu: sudo apt install python3-venv"
LOCKED = (
    "A file could not be written. Close any JupyterLab that is running from this folder,\n"
    "or move the clone to a folder of your own. Then run this again."
)
HASHES = "Your pip is set to require hashes, and the course lists none: see `pip config list`."
CERTIFICATE = (
    "pip does not trust this network's certificate. Try another network,\n"
    "or ask its owner for the certificate's file and name it in the variable PIP_CERT."
)
NETWORK = "pip could not reach its package index. Check the network and any proxy, then try again."
NO_VERSION = (
    "pip's package index has no version of a package named above for this Python and system.\n"
    "Try a 64-bit Python from 3.11 to 3.14, and look for another index in `pip config list`."
)
UNKNOWN = "The last lines above say why. The next run will start the set-up afresh."

BEFORE_ANY_CHANGE = (HASHES, CERTIFICATE, NETWORK, NO_VERSION)  # pip downloads, and then installs

# The first that fits is the cause. With no network, for instance, pip also finds no versions.
SIGNS = {
    FULL: r"No space left|quota exceeded|WinError 112\]",
    TOO_LONG: r"(path is|name) too long|Long Path support|WinError 206\]",
    NO_VENV: r"ensurepip is not|No module named (venv|ensurepip)",
    LOCKED: r"Permission denied|not permitted|Read-only file system|WinError (5|32)\]",
    HASHES: r"require-hashes|requiring hashes",
    CERTIFICATE: r"CERTIFICATE_VERIFY_FAILED",
    NETWORK: r"Retry\(total=0|Max retries|timed out|incomplete-download|HTTP error \d",
    NO_VERSION: r"No matching distribution|ResolutionImpossible|requires a different Python",
}


def cause_of(said: str) -> str:
    return next((cause for cause, sign in SIGNS.items() if re.search(sign, said)), UNKNOWN)
