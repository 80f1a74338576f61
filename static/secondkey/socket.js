// The WebSocket on which the server says that something changed.
import { setSocketUp } from "./connection.js";

const SILENCE_MS = 12000; // The server sends a heartbeat every five seconds.
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 8000;

// Reconnects after any close, clean or not, and after a silence that means the socket has stalled.
export function keepConnected(refresh, { wantsRoutine = true } = {}) {
  let pause = FIRST_PAUSE_MS;

  function connect() {
    const socket = new WebSocket(location.origin.replace(/^http/, "ws") + "/ws/console/");
    let watchdog;

    function reconnect() {
      clearTimeout(watchdog);
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
      setSocketUp(false);
      refresh();
      setTimeout(connect, pause * (1 + Math.random() / 2));
      pause = Math.min(pause * 2, LONGEST_PAUSE_MS);
    }

    function resetWatchdog() {
      clearTimeout(watchdog);
      watchdog = setTimeout(reconnect, SILENCE_MS);
    }

    socket.onopen = () => {
      if (!wantsRoutine) socket.send("no routine");
      pause = FIRST_PAUSE_MS;
      resetWatchdog();
      setSocketUp(true);
      refresh();
    };
    socket.onmessage = ({ data }) => {
      resetWatchdog();
      if (JSON.parse(data).type === "changed") refresh();
    };
    socket.onclose = reconnect;
    resetWatchdog();
  }

  connect();
}
