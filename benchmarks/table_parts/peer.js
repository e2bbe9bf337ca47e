// boardgame.io with its in-memory store, serving a small game in the shape of The Market.

const { Server } = require("boardgame.io/server");

const cards = Array.from({ length: 26 }, (_, n) => ({ name: `Card ${n}`, hope: n % 4, cost: [n % 2, n % 3, 1] }));

const market = {
  name: "market",
  setup: ({ ctx }) => ({ deck: cards, stock: Array.from({ length: ctx.numPlayers }, () => [0, 0, 0]) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    gather: ({ G, playerID }, kind) => {
      G.stock[playerID][kind] = (G.stock[playerID][kind] + 1) % 4;
    },
  },
  playerView: ({ G }) => ({ stock: G.stock, deck: G.deck.length }),
};

Server({ games: [market], origins: [] })
  .run({ port: { port: 0, host: "127.0.0.1" } })
  .then(({ appServer }) => console.log(`localhost:${appServer.address().port}`));
