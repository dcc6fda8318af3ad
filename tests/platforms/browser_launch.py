"""Starts Firefox and WebKit under WebDriver."""

import os
import shutil
from pathlib import Path

from selenium import webdriver

INSTALLED = Path(__file__).parents[2] / "build" / "browsers"
# The driver switches most background requests off. Without DNS, the rest cannot start.
_QUIET_FIREFOX = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.trr.mode": 5,
}
_TOUCH_SCREEN = {"dom.w3c_touch_events.enabled": 1, "ui.primaryPointerCapabilities": 1}


def firefox(version=None, *, has_touch=False):
    """Debian's Firefox, or an older ``version`` from conda-forge."""
    older = INSTALLED / f"firefox-{version}" / "bin" / "FirefoxApp" / "firefox"
    options = webdriver.FirefoxOptions()
    options.binary_location = str(older) if version else shutil.which("firefox-esr")
    options.enable_bidi = True
    options.add_argument("-headless")
    preferences = _QUIET_FIREFOX | {"ui.prefersReducedMotion": 1}
    for name, value in (preferences | (_TOUCH_SCREEN if has_touch else {})).items():
        options.set_preference(name, value)
    geckodriver = INSTALLED / "geckodriver" / "bin" / "geckodriver"
    return webdriver.Firefox(options, webdriver.FirefoxService(str(geckodriver)))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.overlay_scrollbars_enabled = False  # they take the clicks on what lies under them
    # Xvfb has no graphics card to draw with.
    environment = os.environ | {"WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(env=environment))


def resize(driver, size):
    """Give the page ``size``. Only BiDi can make it narrower than the browser's toolbar."""
    if isinstance(driver, webdriver.Firefox):
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=size)
    else:
        toolbar = driver.execute_script("return outerHeight - innerHeight")
        driver.set_window_size(size["width"], size["height"] + toolbar)
