// An answer that is built one piece at a time: the dice of a roll, or the food of a payment.

const piecesOf = ({ food }) => food.split("+");

function holds(pieces, some) {
  const count = (list, piece) => list.filter((own) => own === piece).length;
  return some.every((piece) => count(pieces, piece) >= count(some, piece));
}

/** Where `chosen` pieces stand among `options`, each of which names its pieces as `food`. */
export function tally(options, chosen, order) {
  const open = options.filter((option) => holds(piecesOf(option), chosen));
  const all = new Set(options.flatMap(piecesOf));
  return {
    pieces: order.filter((piece) => all.has(piece)),
    /** The option that is exactly what has been chosen, if any is. */
    exact: open.find((option) => piecesOf(option).length === chosen.length),
    missing: Math.min(...open.map((option) => piecesOf(option).length)) - chosen.length,
    /** The options that one more of this piece would leave open. */
    leadsTo: (piece) => open.filter((option) => holds(piecesOf(option), [...chosen, piece])),
  };
}
