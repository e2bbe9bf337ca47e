// One load generator for both servers: tables of four seats, each seat with a socket of its own.
// It reads one JSON order a line, and answers each with one line.

const http = require("node:http");
const readline = require("node:readline");
const { once } = require("node:events");
const { setTimeout: sleep } = require("node:timers/promises");
const { io } = require("socket.io-client");
const WebSocket = require("ws");

const SEATS = [0, 1, 2, 3];
const agent = new http.Agent({ keepAlive: true });

function post(port, path, body, token) {
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  return new Promise((resolve, reject) => {
    const request = http.request({ host: "127.0.0.1", port, path, method: "POST", agent, headers }, async (reply) => {
      let text = "";
      for await (const chunk of reply) text += chunk;
      reply.statusCode === 200 ? resolve(JSON.parse(text)) : reject(new Error(`${path}: ${text}`));
    });
    request.on("error", reject).end(JSON.stringify(body));
  });
}

/** The step that each socket has heard of, and a way to wait until all have heard of one. */
class Heard {
  constructor(sockets) {
    this.steps = Array(sockets).fill(-1);
  }
  note(socket, step) {
    this.steps[socket] = step;
    this.check?.();
  }
  all(step) {
    return new Promise((resolve) => (this.check = () => Math.min(...this.steps) >= step && resolve())());
  }
}

async function facedown(port) {
  const { table, token, invite } = await post(port, "/api/tables", { name: "Seat 0" });
  const api = `/api/tables/${table}`;
  const tokens = [token];
  for (const seat of SEATS.slice(1)) {
    tokens.push((await post(port, `${api}/seats`, { name: `Seat ${seat}`, invite })).token);
  }
  let { seq } = await post(port, `${api}/games`, { game: "market" }, token);
  const heard = new Heard(4);
  const games = [];
  const sockets = SEATS.map((seat) =>
    new WebSocket(`ws://127.0.0.1:${port}${api}/live`, {
      headers: { Authorization: `Bearer ${tokens[seat]}` },
    }).on("message", (text) => {
      const state = JSON.parse(text);
      games[seat] = state.games[0];
      heard.note(seat, state.seq);
    }),
  );
  await heard.all(seq);
  let replied;
  return {
    async move() {
      const { id, waiting_on: [seat] } = games[0];
      const { moves } = games[seat];
      const body = { key: seq, move: moves[Math.floor(Math.random() * moves.length)] };
      replied = post(port, `${api}/games/${id}/moves`, body, tokens[seat]);
      await heard.all(++seq);
    },
    async carryOn() {
      await replied;
      const { id, over } = games[0];
      if (over) await Promise.all([post(port, `${api}/games/${id}/rematch`, {}, token), heard.all(++seq)]);
    },
    close: () => Promise.all(sockets.map((socket) => (socket.close(), once(socket, "close")))),
  };
}

async function peer(port) {
  const { matchID } = await post(port, "/games/market/create", { numPlayers: 4 });
  const heard = new Heard(4);
  const seats = [];
  for (const seat of SEATS) {
    const playerID = String(seat);
    const joined = await post(port, `/games/market/${matchID}/join`, { playerID, playerName: `Seat ${seat}` });
    const socket = io(`http://127.0.0.1:${port}/market`, { transports: ["websocket"], forceNew: true });
    socket.on("sync", (_, { state }) => heard.note(seat, state._stateID));
    socket.on("update", (_, state) => heard.note(seat, state._stateID));
    socket.emit("sync", matchID, playerID, joined.playerCredentials, 4);
    seats.push({ socket, playerID, credentials: joined.playerCredentials });
  }
  await heard.all(0);
  let step = 0;
  return {
    move() {
      const { socket, playerID, credentials } = seats[step % 4];
      const action = { type: "MAKE_MOVE", payload: { type: "gather", args: [step % 3], playerID, credentials } };
      socket.emit("update", action, step, matchID, playerID);
      return heard.all(++step);
    },
    close: () => seats.forEach(({ socket }) => socket.close()),
  };
}

let tables = [];

const orders = {
  async open({ server, port, count }) {
    while (tables.length < count) tables.push(await { facedown, peer }[server](port));
  },
  async close() {
    await Promise.all(tables.splice(0).map((table) => table.close()));
  },
  /** Each move is timed from when it was due, so a queue anywhere shows. Milliseconds, in order. */
  async steady({ rate, seconds }) {
    const [start, turns, delays] = [performance.now(), [], []];
    for (let number = 0; number < rate * seconds; number++) {
      const at = number % tables.length;
      await sleep(start + (1000 * number) / rate - performance.now());
      const due = Math.min(performance.now(), start + (1000 * number) / rate);
      turns[at] = Promise.resolve(turns[at]).then(async () => {
        await tables[at].move();
        delays[number] = performance.now() - due;
        await tables[at].carryOn?.();
      });
    }
    await Promise.all(turns);
    return delays;
  },
  /** Moves a second, with every table moving again as soon as all its seats have heard. */
  async flatOut({ seconds }) {
    const start = performance.now();
    let moves = 0;
    await Promise.all(
      tables.map(async (table) => {
        for (; performance.now() < start + 1000 * seconds; moves++) {
          await table.move();
          await table.carryOn?.();
        }
      }),
    );
    return (1000 * moves) / (performance.now() - start);
  },
};

(async () => {
  for await (const line of readline.createInterface({ input: process.stdin })) {
    const { order, ...details } = JSON.parse(line);
    console.log(JSON.stringify((await orders[order](details)) ?? null));
  }
  process.exit();
})();
