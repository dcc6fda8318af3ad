// Every shape that a bird can have, each looking right on the 100 by 70 sheet.
// `head` is x, y, radius and perhaps a tilt. Markings follow `spine` (nape, rump and end of the tail)
// and `span` (shoulder and wing tip). `train` draws behind the body, and `finery` over the wing.
// A bird in flight may have a `lowerWing` too, along `lowerSpan`.

import { GROUND_SHAPES } from "./ground-shapes.js";
import { TREE_SHAPES } from "./tree-shapes.js";
import { WATER_SHAPES } from "./water-shapes.js";

export const SHAPES = { ...TREE_SHAPES, ...GROUND_SHAPES, ...WATER_SHAPES };
