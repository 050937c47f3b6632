// The yardstick for rooms: a JavaScript Durable Object that only sends each message on to everyone.
// @ts-nocheck: it runs in workerd, whose types the project does without.
export default {
  fetch: (request, env) => env.ROOMS.getByName("only").fetch(request),
};

export class Room {
  constructor(state) {
    this.state = state;
  }

  fetch() {
    const [client, server] = Object.values(new WebSocketPair());
    this.state.acceptWebSocket(server);
    return new Response(null, { status: 101, webSocket: client });
  }

  webSocketMessage(_, text) {
    for (const socket of this.state.getWebSockets()) socket.send(text);
  }

  webSocketClose() {}
}
