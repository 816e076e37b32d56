// Shows what the server sends, and sends what is tapped or typed. It knows no rule and no word.
"use strict";

const board = document.querySelector(".scroll"), framesTheme = body.dataset.theme;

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
  if (kind !== before.kind) board.scrollTop = 0;
  if (!$("text")) return fit();
  veil();
  if (turn !== before.turn) {
    $("sheet").close(); // its question was of the last phase
    if (turn && before.kind && $("buttons").querySelector("[data-sheet]")) signal();
  }
  if (kind !== before.kind) followThePhase(kind, wasClosed);
  showRoom();
}

// Nobody can scroll a television.
function fit() {
  for (let percent = 100; percent >= 40; percent -= 4) {
    board.style.setProperty("--fit", `${percent}%`);
    if (board.scrollHeight <= board.clientHeight) break;
  }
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

// A card is hidden for one game, or he would miss the next.
function veil() {
  const isVeiled = body.classList.toggle("veiled", Boolean(phase) && kept.veiledIn === phase[0]);
  $("veil").textContent = $("veil").dataset[isVeiled ? "show" : "hide"];
}

function turnTheCard() {
  kept.veiledIn = body.matches(".veiled") ? null : phase[0];
  keep();
  veil();
  showRoom();
}

// A night ends early if those who have yet to move are silent, and reading or choosing is not silence.
const BETWEEN_SIGNS = 3000;
let lastSign = -Infinity;

function showSignOfLife() {
  if (body.dataset.kind !== "night" || performance.now() - lastSign < BETWEEN_SIGNS) return;
  lastSign = performance.now();
  transmit({ choosing: true });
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
    send({ say: body.dataset.prefix + data.command, phase });
    $("sheet").close();
  } else if (button.matches(".close")) button.closest("dialog").close();
}

if ($("text")) {
  body.addEventListener("click", press);
  for (const kind of ["pointerdown", "keydown", "wheel"]) body.addEventListener(kind, showSignOfLife, { passive: true });
  $("compose").onsubmit = speak;
  $("text").oninput = () => $("audience").classList.remove("refusal");
  $("sheet").onsubmit = (event) => {
    event.preventDefault();
    move(event.target.dataset.move, new FormData(event.target).get("pick"));
  };
  $("sheet").onchange = ({ target }) => {
    for (const slot of all("[data-pick]", target.form)) slot.textContent = target.parentNode.textContent;
  };
  $("veil").onclick = turnTheCard;
  $("open-help").onclick = () => $("help").showModal();
  $("enlarge").onclick = () => $("enlarge").setAttribute("aria-pressed", body.classList.toggle("talking"));
  $("sound").checked = localStorage.getItem("sound") !== "false";
  $("sound").onchange = () => localStorage.setItem("sound", $("sound").checked);
  for (const each of all("[data-below]")) each[each.matches("a") ? "href" : "src"] = `${here}/${each.dataset.below}`;
} else addEventListener("resize", fit);
setInterval(tick, 250);
connect();
