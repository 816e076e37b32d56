// Keeps a socket open, and sends each deed until it is acknowledged. The page's scripts share one scope.
"use strict";

const $ = (id) => document.getElementById(id);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const { body } = document;
const here = location.pathname.replace(/\/$/, "");
const title = document.title;

// What outlives a reload: what the server has yet to acknowledge.
const kept = JSON.parse(sessionStorage.getItem(here)) ?? { k: 0, unsent: [] };
// A duplicated tab inherits all this, so the id is kept only while it is needed.
if (!kept.unsent.length) kept.page = crypto.getRandomValues(new Uint32Array(2)).join("-");
const keep = () => sessionStorage.setItem(here, JSON.stringify(kept));

const PING = 15000, PATIENCE = 5000, LONGEST_WAIT = 5000;
const SEAT_GONE = 4001, REPLACED = 4002;
let socket, retry, doubt, failures = 0, after = 0, phase = null;

function connect() {
  hangUp();
  const query = new URLSearchParams({ page: kept.page, after });
  socket = new WebSocket(`${location.origin.replace("http", "ws")}${here}/socket?${query}`);
  doubt = setTimeout(lose, 2 * PATIENCE);
  socket.onopen = () => kept.unsent.forEach(transmit);
  socket.onmessage = ({ data }) => {
    clearTimeout(doubt);
    doubt = failures = 0;
    $("offline").textContent = "";
    receive(JSON.parse(data));
  };
  socket.onclose = ({ code }) => {
    if (code === SEAT_GONE) return setTimeout(() => location.reload(), 1000);
    if (code !== REPLACED) return lose();
    hangUp();
    $("offline").textContent = $("offline").dataset.replaced;
  };
}

function hangUp() {
  clearTimeout(retry);
  clearTimeout(doubt);
  if (!socket) return;
  socket.onclose = socket.onmessage = null;
  socket.close();
  socket = null;
}

function lose() {
  hangUp();
  if (failures) $("offline").textContent = $("offline").dataset.text;
  retry = setTimeout(connect, Math.min(LONGEST_WAIT, 250 * 2 ** failures++) * (0.5 + Math.random() / 2));
}

// A dead connection can look open for minutes, so whatever is sent must be answered soon.
function transmit(message) {
  if (socket?.readyState !== WebSocket.OPEN) return;
  socket.send(JSON.stringify(message));
  doubt ||= setTimeout(lose, PATIENCE);
}

function send(message) {
  message.k = ++kept.k;
  kept.unsent.push(message);
  keep();
  transmit(message);
}

function wake() {
  if (document.hidden) return;
  document.title = title;
  if (socket) transmit({});
  else connect();
}

document.addEventListener("visibilitychange", wake);
addEventListener("click", () => socket || connect());
addEventListener("online", connect);
setInterval(() => transmit({}), PING);
