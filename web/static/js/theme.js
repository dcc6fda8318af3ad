// Sets the chosen theme, or else the system's. Not a module, so that it runs before the first paint.

{
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  const setTheme = () => {
    document.documentElement.dataset.theme =
      localStorage.getItem("theme") ?? (systemIsDark.matches ? "dark" : "light");
  };
  systemIsDark.addEventListener("change", setTheme);
  setTheme();
}
