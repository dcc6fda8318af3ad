// The smallest UWI player, with no dependencies and no rules: the referee lists the legal moves.
//
//   stockfinch check-engine "node examples/node_bot.js"

const readline = require("node:readline");

const HABITATS = ["forest", "grassland", "wetland"];

/** How much the bot likes a move, given the position as its seat sees it. */
function appeal(move, position) {
  const me = position.players[position.to_move - 1];
  const food = Object.values(me.food).reduce((sum, count) => sum + count, 0);
  const eggs = HABITATS.flatMap((row) => me[row]).reduce((sum, bird) => sum + bird.eggs, 0);
  const isLastRound = position.round === 4;
  const appeals = {
    play: 6,
    wetland: me.hand.length === 0 && !isLastRound ? 5 : 0,
    grassland: isLastRound || (eggs < 2 && food >= 2) ? 4 : 1,
    forest: food < 5 ? 3 : 0,
    reroll: -1,
    skip: -2,
  };
  return appeals[move.split(":")[0]] ?? 0;
}

function choose(moves, position) {
  return moves.reduce((a, b) => (appeal(b, position) > appeal(a, position) ? b : a));
}

let position = null;
let heldMove = null; // "go infinite" must not be answered before "stop"

readline.createInterface({ input: process.stdin }).on("line", (line) => {
  const [command, ...words] = line.trim().split(/\s+/);
  switch (command) {
    case "uwi":
      console.log("id name Node Wren\nid features expansions\nuwiok");
      break;
    case "isready":
      console.log("readyok");
      break;
    case "position":
      position = JSON.parse(line.slice(line.indexOf("{")));
      break;
    case "go": {
      const move = choose(words.slice(words.indexOf("searchmoves") + 1), position);
      if (words.includes("infinite")) heldMove = move;
      else console.log(`bestmove ${move}`);
      break;
    }
    case "stop":
      if (heldMove) console.log(`bestmove ${heldMove}`);
      heldMove = null;
      break;
    case "quit":
      process.exit(0);
  }
});
