# Each installs what it needs: Debian's packages on the system, and the rest in build/platforms.

.PHONY: test-kernels test-windows test-msvc test-newest test-floors lint-workflow

test-kernels:
	tests/platforms/kernels.sh

test-windows:
	tests/platforms/windows.sh $(TESTS)

test-msvc:
	tests/platforms/msvc.sh

test-newest:
	tests/platforms/newest.sh $(TESTS)

test-floors:
	tests/platforms/floors.sh $(TESTS)

lint-workflow:
	tests/platforms/workflow.sh
