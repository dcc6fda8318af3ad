// A click on a heading sorts by that column, and a second click reverses the order.
for (const heading of document.querySelectorAll(".sortable thead th")) {
  heading.addEventListener("click", () => sortBy(heading));
}

function sortBy(heading) {
  const column = heading.cellIndex;
  const ascending = heading.ariaSort ? heading.ariaSort === "descending" : column === 0;
  for (const other of heading.parentElement.cells) other.ariaSort = null;
  heading.ariaSort = ascending ? "ascending" : "descending";

  const text = (row) => row.cells[column].textContent;
  const isBlank = (row) => text(row) === "-";
  const compare = (a, b) =>
    column === 0 ? text(a).localeCompare(text(b)) : parseFloat(text(a)) - parseFloat(text(b)) || 0;
  const body = heading.closest("table").tBodies[0];
  const rows = [...body.rows];
  rows.sort((a, b) => isBlank(a) - isBlank(b) || (ascending ? compare(a, b) : compare(b, a)));
  body.append(...rows);
}

// The file holds no path, so it can be moved or shared. Opened from a disk, it knows its folder.
if (location.protocol === "file:") {
  const folder = shellWord(decodeURIComponent(new URL(".", location.href).pathname));
  for (const place of document.querySelectorAll(".folder")) place.textContent = folder;
}

function shellWord(folder) {
  const path = (location.host ? `//${location.host}` : "") + folder.slice(0, -1);
  if (navigator.platform.startsWith("Win")) {
    // Its shells expand these even between quotes.
    return /[$%`]/.test(path) ? "." : `"${path.replace(/^\/(?=\w:)/, "")}"`;
  }
  return `'${path.replaceAll("'", "'\\''")}'`;
}
