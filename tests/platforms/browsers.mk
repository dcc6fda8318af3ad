# The page in Firefox and WebKit, on Debian with micromamba. Screenshots go to build/browsers/shots.

BROWSERS := build/browsers
BROWSER_PACKAGES := firefox-esr webkit2gtk-driver xauth xvfb
BROWSER_APT = $(if $(filter 0,$(shell id -u)),,sudo) env DEBIAN_FRONTEND=noninteractive apt-get -qq
# conda-forge has no Firefox 121, the oldest that is supported, so these are its neighbours.
OLD_FIREFOXES := $(BROWSERS)/firefox-120 $(BROWSERS)/firefox-122

.PHONY: browser-test browser-packages

browser-test: .venv/dev-installed browser-packages $(OLD_FIREFOXES) \
		$(BROWSERS)/geckodriver $(BROWSERS)/python/selenium
	PYTHONPATH=$(BROWSERS)/python xvfb-run --auto-servernum --server-args='-screen 0 1440x1000x24' \
		.venv/bin/pytest -v tests/platforms/browsers.py

browser-packages:
	dpkg -s $(BROWSER_PACKAGES) >/dev/null 2>&1 || { $(BROWSER_APT) update \
		&& $(BROWSER_APT) install -y --no-install-recommends $(BROWSER_PACKAGES); }

$(OLD_FIREFOXES): $(BROWSERS)/firefox-%:
	micromamba create --quiet --yes --prefix ./$@ --channel conda-forge firefox=$*

$(BROWSERS)/geckodriver:
	micromamba create --quiet --yes --prefix ./$@ --channel conda-forge geckodriver

$(BROWSERS)/python/selenium: | .venv/dev-installed
	.venv/bin/pip install --quiet --disable-pip-version-check --target $(@D) 'selenium>=4.40'
