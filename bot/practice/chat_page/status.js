// The page shows which card was pressed, and any trouble.
new MutationObserver(() => {
  const { pendingAction, lastAction, transport, contextId, authorized } = state;
  // A card keeps the last result's wheel until the next is drawn, so a pressed card hides its picture.
  const pressed = pendingAction?.kind === "click" && pendingAction.targetId;
  for (const message of ui.messageList.children) {
    message.classList.toggle("pressed", message.dataset.messageId === pressed);
  }
  const cutOff = ["error", "uncertain"].includes(transport.state) || (contextId && !authorized);
  ui.action.classList.toggle("trouble", Boolean((cutOff || lastAction?.rejected) && !pendingAction));
}).observe(ui.action, { childList: true });
