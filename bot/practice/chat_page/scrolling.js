// The page follows the message that was pressed, or the newest, until the reader scrolls away.
// simcord loses its own hold on the end of the channel whenever a picture loads.
const NEAR_PX = 40;
const ANSWERED = ["click", "select", "run_command", "send_message", "modal_submit"];
const view = ui.timeline, list = ui.messageList, send = actions.dispatch, install = installSnapshot;
let followed = null;

actions.dispatch = (kind, body, metadata) => {
  if (ANSWERED.includes(kind)) {
    const id = body.control_key?.split(":")[1];
    followed = list.querySelector(`[data-message-id="${id}"]`) ?? list.lastElementChild;
  }
  send(kind, body, metadata);
};

installSnapshot = (...snapshot) => {
  if (state.ready && !state.pendingAction) seeWhereTheReaderIs();
  const newest = list.lastElementChild, installed = install(...snapshot);
  if (followed && (!followed.isConnected || list.lastElementChild !== newest)) followed = list.lastElementChild;
  return installed;
};

function seeWhereTheReaderIs() {
  if (followed && Math.abs(placeOf(followed) - view.scrollTop) < NEAR_PX) return;
  followed = view.scrollHeight - view.scrollTop - view.clientHeight < NEAR_PX ? list.lastElementChild : null;
}

/** The scroll position that shows a message down to its last button, or a tall one from its first words. */
function placeOf(message) {
  const words = message.querySelector(".text-display, .message-content, .embed-card") ?? message;
  const frame = view.getBoundingClientRect();
  const toEnd = message.getBoundingClientRect().bottom - frame.bottom;
  return Math.max(0, view.scrollTop + Math.min(toEnd, words.getBoundingClientRect().top - frame.top));
}

function follow() {
  if (followed?.isConnected) view.scrollTop = placeOf(followed);
}
const resizes = new ResizeObserver(follow);
resizes.observe(list);
resizes.observe(view);
