// Bird pictures: a few outlines on a 100 by 70 sheet, each coloured by the bird's plumage.

import { drawBird } from "./birds/figure.js";
import { svg } from "./dom.js";
import { plumageOf } from "./plumage.js";

export const birdPicture = (name) => svg("0 0 100 70", drawBird(plumageOf(name)), "picture");
