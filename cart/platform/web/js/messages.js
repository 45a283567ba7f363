// The queue of input for Python. A message is the name of an event in core/events.py, and then its fields.
// messages.py knows two more: "chord" is an on-screen key, and "Tap" wraps a press with the place of its finger.

const messages = /** @type {unknown[][]} */ ([]);

export function say(/** @type {unknown[]} */ ...message) {
  if (message[0] === "Move" && messages.at(-1)?.[0] === "Move") messages.pop();
  messages.push(message);
}

export const take = () => (messages.length ? JSON.stringify(messages.splice(0)) : "");
