// Files in and out.

import { confirmed, inform, openDialog, report } from "./dialogs.js";
import { h } from "./dom.js";
import { act } from "./input.js";
import { facts, post, Refusal, request, url } from "./server.js";
import { viewerChoices } from "./viewer.js";

const DEALT_AFRESH =
  "The game is unfinished, so the file holds only what one seat has seen. " +
  "Importing it deals all hidden cards afresh, the other players' hands and bonus cards too.";

/** Ask for a file and hand it to `read`. A fault is reported under the file's name. */
export function pickFile(read) {
  // iOS needs an input that is in the page, and greys out files of a kind that it does not know.
  const input = document.getElementById("file");
  input.value = "";
  input.onchange = async () => {
    const [file] = input.files;
    if (!file) return;
    try {
      if (file.size > facts.max_file_bytes) {
        throw new Refusal(`is larger than the limit of ${facts.max_file_bytes >> 20} MB`, 413);
      }
      await act(() => read(file));
    } catch (error) {
      const named = new Refusal(`${file.name}: ${error.message}`, error.status);
      report(Object.assign(named, { namesFile: true }));
    }
  };
  input.click();
}

export async function download(name, response) {
  const href = URL.createObjectURL(await response.blob());
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

export const gameLink = (id, mode) => `#/${mode === "analysis" ? "board" : "game"}/${id}`;

export function importGame() {
  pickFile(async (file) => {
    const { id, mode } = await post(url("/import", { name: file.name }), file);
    location.hash = gameLink(id, mode);
  });
}

/** `game` is the heading of any scene, and `seat` who is looking, if that is known. */
export async function exportGame(id, game, seat = null) {
  const save = (viewer) =>
    act(async () => {
      const path = url(`/games/${id}/export`, { seat: viewer });
      await download(`wingspan-${id}.json`, await request("GET", path));
    });
  if (!game.shared) {
    await save(seat);
    if (game.has_secrets) inform(DEALT_AFRESH);
  } else if (seat) {
    if (await confirmed("Export your view of the game?", DEALT_AFRESH, "Export")) await save(seat);
  } else {
    const choose = (viewer) => {
      dialog.close();
      return save(viewer);
    };
    const dialog = openDialog(
      "Whose view?",
      h("p", DEALT_AFRESH),
      viewerChoices(game.people, choose),
    );
  }
}
