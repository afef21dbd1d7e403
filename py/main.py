"""What PyScript runs. The app itself arrives as a zip of bytecode."""

import sys

sys.path.insert(0, "/modules.zip")

from spiralshell.web.browser.start import start

start()
