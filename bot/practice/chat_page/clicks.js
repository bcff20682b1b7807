// Every click reaches the bot, and names the button that the player saw.
const LIFT_MS = 100; // A finger's click comes this soon after it lifts.
const LONGEST_PRESS_MS = 5000; // A release outside the window may never be heard.
const waiting = [], send = actions.dispatch, install = installSnapshot;
let lifted = Promise.resolve(), lift = () => {};

// A button that is redrawn between press and release gets no click, so redrawing waits for the release.
ui.messageList.addEventListener("pointerdown", () => {
  lift();
  lifted = new Promise((resolve) => { lift = resolve; });
  setTimeout(lift, LONGEST_PRESS_MS);
});
for (const type of ["pointerup", "pointercancel"]) {
  window.addEventListener(type, () => setTimeout(lift, LIFT_MS), { capture: true });
}
installSnapshot = async (...snapshot) => {
  await lifted;
  return install(...snapshot);
};

// simcord drops a click that is made while another action is in hand, so such a click waits its turn.
actions.dispatch = (kind, body, metadata) => {
  if (kind !== "click") return send(kind, body, metadata);
  const button = find(state.snapshot.messages, body.control_key);
  waiting.push({ viewer: state.viewerId, body: { ...body, custom_id: button?.custom_id } });
  sendNext();
};
new MutationObserver(sendNext).observe(ui.action, { childList: true });

function sendNext() {
  while (waiting.length && !actions.admissionBlocked()) {
    const { viewer, body } = waiting.shift();
    if (viewer === state.viewerId) send("click", body);
  }
}

function find(part, key) {
  if (!part || typeof part !== "object") return undefined;
  return part.control_key === key ? part : Object.values(part).map((child) => find(child, key)).find(Boolean);
}
