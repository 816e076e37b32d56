// The story and the two chats.
"use strict";

const chat = document.querySelector(".chat");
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
  if ($("text").placeholder === text) return;
  $("audience").textContent = $("text").placeholder = text;
  $("audience").classList.remove("refusal");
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
  // Half of an emoji is no text, and the server would hang up each time that it was sent again.
  send({ say: say.replace(/\p{Surrogate}/gu, "\ufffd"), room });
  $("text").value = "";
  $("log").scrollTop = $("log").scrollHeight;
}

new ResizeObserver(() => ($("log").scrollTop = $("log").scrollHeight)).observe($("log"));
