import { io } from "socket.io-client";
import type { Reply, Snapshot } from "../../shared/protocol.ts";
import { game, ui } from "./globals.ts";
import { abandonWork, track } from "./probe.ts";

export function connect(user: string): Promise<Snapshot> {
  const socket = (game.socket = io({ transports: ["websocket"], auth: { user } }));
  socket.on("disconnect", () => {
    abandonWork();
    ui.notifications.warn("The connection to the server was lost.", { permanent: true, console: false });
  });
  socket.io.on("reconnect", () => location.reload());
  return new Promise((resolve, reject) => {
    socket.once("snapshot", resolve).once("refused", (reason: string) => reject(new Error(reason)));
  });
}

/**
 * A request that the connection loses is never answered. `receive` runs as the reply arrives, before any later message
 * from the server.
 */
export function request<Answer, Result>(
  event: string,
  data: unknown,
  receive: (answer: Answer) => Result,
): Promise<Result> {
  const answered = new Promise<Result>((resolve, reject) => {
    game.socket.emit(event, data, (reply: Reply<Answer>) => {
      if ("result" in reply) return resolve(receive(reply.result));
      ui.notifications.error(reply.error);
      reject(new Error(reply.error));
    });
  });
  return game.socket.connected ? track(answered) : answered;
}
