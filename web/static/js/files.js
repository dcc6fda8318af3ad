// Files in and out.

import { h } from "./dom.js";
import { openDialog, report } from "./dialogs.js";
import { Refusal, facts, post, request, url } from "./server.js";
import { viewerChoices } from "./viewer.js";

/** Ask for a file and hand it to `read`. A fault is reported under the file's name. */
export function pickFile(read) {
  const input = h("input", { type: "file", accept: ".json,.toml,.txt" });
  input.onchange = async () => {
    const [file] = input.files;
    try {
      if (file.size > facts.max_file_bytes) {
        throw new Refusal(`is larger than the limit of ${facts.max_file_bytes >> 20} MB`, 413);
      }
      await read(file);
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

export async function exportGame(id, seat) {
  try {
    await download(
      `wingspan-${id}.json`,
      await request("GET", url(`/games/${id}/export`, { seat })),
    );
  } catch (error) {
    if (!error.people) throw error;
    const choose = (own) => {
      dialog.close();
      return exportGame(id, own);
    };
    const note = h("p", "An unfinished game is exported as one person has seen it.");
    const dialog = openDialog("Whose view?", note, viewerChoices(error, choose));
  }
}
