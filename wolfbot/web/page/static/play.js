// Shows what the server sends, and sends what is tapped or typed. It knows no rule and no word.
"use strict";

const $ = (id) => document.getElementById(id);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const { body } = document;
const here = location.pathname.replace(/\/$/, "");
const chat = document.querySelector(".chat");
const title = document.title, framesTheme = body.dataset.theme;

// What outlives a reload: what the server has yet to acknowledge.
const kept = JSON.parse(sessionStorage.getItem(here)) ?? { k: 0, unsent: [] };
// A duplicated tab inherits all this, so the id is kept only while it is needed.
if (!kept.unsent.length) kept.page = crypto.getRandomValues(new Uint32Array(2)).join("-");
const keep = () => sessionStorage.setItem(here, JSON.stringify(kept));

// The connection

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

function receive(news) {
  if (news.fresh) {
    $("log").replaceChildren();
    after = 0;
  }
  if (news.ack !== undefined) {
    kept.unsent = kept.unsent.filter(({ k }) => k > news.ack);
    keep();
  }
  if ("phase" in news) phase = news.phase;
  if ("clock" in news) setClock(news.clock);
  if (news.regions) showRegions(news.regions);
  if (news.lines?.length) showLines(news.lines, !news.fresh);
}

// Regions

// Changes only what differs, so that focus, a finger and a screen reader keep their place.
function morph(old, fresh) {
  const wanted = [...fresh.childNodes];
  wanted.forEach((node, index) => {
    const present = old.childNodes[index];
    if (!present) old.append(node);
    else if (present.nodeName !== node.nodeName || present.id !== node.id) present.replaceWith(node);
    else if (node.nodeType !== Node.ELEMENT_NODE) {
      if (present.data !== node.data) present.data = node.data;
    } else if (!present.isEqualNode(node)) {
      for (const name of present.getAttributeNames())
        if (name !== "open" && !node.hasAttribute(name)) present.removeAttribute(name);
      for (const { name, value } of node.attributes) present.setAttribute(name, value);
      morph(present, node);
    }
  });
  while (old.childNodes[wanted.length]) old.lastChild.remove();
}

function parsed(html) {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content;
}

function showRegions(regions) {
  const before = { ...body.dataset }, wasOnAButton = $("buttons").contains(document.activeElement);
  const wasClosed = $("tab-village")?.matches("[data-closed]");
  for (const [id, html] of Object.entries(regions)) if ($(id)) morph($(id), parsed(html));
  if (wasOnAButton && document.activeElement === body) $("buttons").firstChild?.focus();
  const { kind, turn, theme } = Object.assign(body.dataset, $("sky").firstChild.dataset);
  // The frame has words too. An ending is in its game's theme, which the table may have dropped.
  if (kind !== "over" && theme !== framesTheme) return location.reload();
  body.classList.toggle("night", kind === "night");
  if (kind !== before.kind) document.querySelector(".scroll").scrollTop = 0;
  if (!$("text")) return;
  if (turn !== before.turn) {
    $("sheet").close(); // its question was of the last phase
    if (turn && before.kind && $("buttons").querySelector("[data-sheet]")) signal();
  }
  if (kind !== before.kind) followThePhase(kind, wasClosed);
  showRoom();
}

let clockEnds = null, clockStands = null, earlyDawn = 0;

function setClock(clock) {
  earlyDawn = 0;
  const left = clock?.left ?? null;
  clockEnds = clock?.runs ? performance.now() + 1000 * left : null;
  clockStands = left;
  tick();
}

function tick() {
  const now = performance.now();
  const exact = clockEnds === null ? clockStands : ((earlyDawn > now ? earlyDawn : clockEnds) - now) / 1000;
  const left = Math.max(0, Math.ceil(exact));
  const isShown = exact !== null && (left > 0 || body.dataset.turn);
  const text = isShown ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : "";
  if ($("clock").textContent !== text) $("clock").textContent = text;
  $("clock").classList.toggle("late", left <= 15);
}

// Every living player gets the same signal as a phase begins, whether or not he has a move.
let audio;

function signal() {
  if (document.hidden) document.title = `● ${body.dataset.calling} ${title}`;
  if (!$("sound").checked || !audio) return;
  navigator.vibrate?.(120);
  const tone = new OscillatorNode(audio, { frequency: body.dataset.kind === "night" ? 330 : 660 });
  const volume = new GainNode(audio, { gain: 0.12 });
  volume.gain.setTargetAtTime(0, audio.currentTime, 0.15);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 1);
}

// The chats

const MOST_LINES = 600, STILL_TALKING = 4000;
const drafts = {}, unread = new Set();
let lastWhisper = -Infinity;

function showLines(lines, areNew) {
  const log = $("log");
  const isAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 60;
  const added = lines.map(({ n, room, html }) => {
    after = n;
    const line = log.appendChild(parsed(html).firstChild);
    line.dataset.room = room;
    const warning = areNew && line.querySelector("[data-dawn]");
    if (warning) earlyDawn = performance.now() + 1000 * warning.dataset.dawn;
    if (line.matches(".said")) unread.add(room);
    return line;
  });
  while (log.childElementCount > MOST_LINES) log.firstChild.remove();
  if (isAtEnd || added.some((line) => line.matches(".refusal"))) log.scrollTop = log.scrollHeight;
  if (areNew) herald(added.filter((line) => line.matches(".news")).slice(-3));
  showRoom();
}

function herald(lines) {
  if (!lines.length) return;
  const text = ($("herald").dataset.text = lines.map((line) => line.textContent).join("\n"));
  const frames = { opacity: [0, 1, 1, 0], offset: [0, 0.05, 0.92], visibility: ["visible", "visible"] };
  $("herald").getAnimations()[0]?.cancel();
  $("herald").animate(frames, 2500 + 25 * text.length);
}

const tab = () => $(`tab-${chat.dataset.room}`);

// Each room has its own draft, so that no words begun in one are sent to another.
function enter(room) {
  drafts[chat.dataset.room] = $("text").value;
  chat.dataset.room = room;
  $("text").value = drafts[room] ?? "";
  $("log").scrollTop = $("log").scrollHeight;
  showRoom();
}

// Where the night allows talk, nobody is moved.
function followThePhase(kind, wasClosed) {
  const isClosed = "closed" in $("tab-village").dataset;
  if ($("text").value || performance.now() - lastWhisper < STILL_TALKING) return;
  if (kind === "night" && isClosed) enter("private");
  else if (kind !== "night" && (wasClosed || kind !== "day")) enter("village");
}

function showRoom() {
  if (!tab()) return;
  unread.delete(chat.dataset.room);
  for (const each of all("[data-tab]")) {
    each.setAttribute("aria-pressed", each === tab());
    each.classList.toggle("unread", unread.has(each.dataset.tab));
  }
  const { audience, veiled } = tab().dataset;
  const text = (body.matches(".veiled") && veiled) || audience;
  if ($("text").placeholder !== text) $("audience").textContent = $("text").placeholder = text;
}

function speak(event) {
  event.preventDefault();
  const say = $("text").value.trim(), { room } = chat.dataset;
  const isCommand = say.startsWith(body.dataset.prefix);
  if (!say || !tab()) return;
  const isUnheard = !isCommand && "closed" in tab().dataset;
  $("audience").classList.toggle("refusal", isUnheard);
  if (isUnheard) return;
  if (!isCommand && "team" in tab().dataset) lastWhisper = performance.now();
  send({ say, room });
  $("text").value = "";
  $("log").scrollTop = $("log").scrollHeight;
}

// Sheets and buttons

let sheetFor, sheetPhase;

// A sheet holds copies, so that no update can disturb it.
function openSheet(name, heading) {
  [sheetFor, sheetPhase] = [name, phase];
  const selector = `[data-for~="${name}"]${isNaN(name) ? "" : ', [data-for="player"]'}`;
  $("sheet-body").replaceChildren();
  $("sheet-body").append(...all(selector).map((each) => each.cloneNode(true)));
  $("sheet-title").textContent = heading;
  for (const slot of all("[data-who]", $("sheet"))) slot.textContent = heading;
  for (const same of all(`[value="${name}"]`, $("sheet"))) same.parentNode.remove();
  const close = $("sheet").querySelector(".close");
  close.textContent = close.dataset[$("sheet").querySelector("[data-move], [data-command]") ? "cancel" : "close"];
  $("help").close();
  $("sheet").showModal();
}

function move(json, pick) {
  const filled = json.replace('"$who"', sheetFor).replace('"$pick"', () => pick);
  send({ move: JSON.parse(filled), phase: $("sheet").open ? sheetPhase : phase });
  $("sheet").close();
}

function veil(isVeiled) {
  body.classList.toggle("veiled", (kept.isVeiled = isVeiled));
  $("veil").textContent = $("veil").dataset[isVeiled ? "show" : "hide"];
  keep();
  showRoom();
}

// The clipboard's own interface is not offered over plain HTTP, as at a party.
function copyTheLink(button) {
  getSelection().selectAllChildren(button.parentNode.querySelector("p"));
  if (document.execCommand("copy")) button.textContent = button.dataset.copy;
}

function press({ target }) {
  audio ??= new AudioContext(); // a browser allows sound only after a tap
  $("herald").getAnimations()[0]?.cancel();
  if (target.matches("dialog")) return target.close();
  const button = target.closest("button");
  if (!button) return;
  const data = button.dataset;
  if (data.sheet) openSheet(data.sheet, data.heading ?? (button.querySelector(".name") ?? button).textContent);
  else if (data.move) move(data.move);
  else if (data.tab) enter(data.tab);
  else if (data.copy) copyTheLink(button);
  else if (data.command) {
    send({ say: body.dataset.prefix + data.command, room: body.dataset.turn ? "private" : "village" });
    $("sheet").close();
  } else if (button.matches(".close")) button.closest("dialog").close();
}

if ($("text")) {
  body.addEventListener("click", press);
  $("compose").onsubmit = speak;
  $("text").oninput = () => $("audience").classList.remove("refusal");
  $("sheet").onsubmit = (event) => {
    event.preventDefault();
    move(event.target.dataset.move, new FormData(event.target).get("pick"));
  };
  $("sheet").onchange = ({ target }) => {
    for (const slot of all("[data-pick]", target.form)) slot.textContent = target.parentNode.textContent;
  };
  $("veil").onclick = () => veil(!kept.isVeiled);
  $("open-help").onclick = () => $("help").showModal();
  $("enlarge").onclick = () => $("enlarge").setAttribute("aria-pressed", body.classList.toggle("talking"));
  $("sound").checked = localStorage.getItem("sound") !== "false";
  $("sound").onchange = () => localStorage.setItem("sound", $("sound").checked);
  for (const each of all("[data-below]")) each[each.matches("a") ? "href" : "src"] = `${here}/${each.dataset.below}`;
  veil(Boolean(kept.isVeiled));
}
new ResizeObserver(() => ($("log").scrollTop = $("log").scrollHeight)).observe($("log"));
document.addEventListener("visibilitychange", wake);
addEventListener("click", () => socket || connect());
addEventListener("online", connect);
setInterval(() => transmit({}), PING);
setInterval(tick, 250);
connect();
