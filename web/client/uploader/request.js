// One file, sent once. XMLHttpRequest, because fetch cannot tell how much of a body has gone.
const BROKEN = "The line broke before an answer came. It is safe to send the file again.";

/**
 * Resolves to the game's last word: {summary} or {error}, or else {expired} or {cancelled}.
 * `onprogress` hears "sending" or "reading", and a part from 0 to 1.
 */
export function sendFile(file, { key, answers, signal, onprogress }) {
  const request = new XMLHttpRequest();
  const form = new FormData();
  form.append("file", file);
  request.open("POST", `api/import?${new URLSearchParams({ progress: 1, ...answers })}`);
  request.setRequestHeader("Authorization", `Bearer ${key}`);
  request.upload.onprogress = ({ loaded, total }) => total && onprogress("sending", loaded / total);
  request.upload.onload = () => onprogress("reading", 0);
  request.onprogress = () => {
    const { progress } = lastLine(request.responseText.slice(0, request.responseText.lastIndexOf("\n") + 1));
    if (progress !== undefined) onprogress("reading", progress);
  };
  signal.addEventListener("abort", () => request.abort());
  return new Promise((resolve) => {
    request.onloadend = () => resolve(signal.aborted ? { cancelled: true } : outcome(request));
    request.send(form);
  });
}

function outcome({ status, responseText }) {
  if (status === 401) return { expired: true };
  const last = lastLine(responseText);
  if (last.summary || last.error) return last;
  // A proxy in front of the game refuses with a page of its own.
  return { error: status === 413 ? "That file is larger than this server accepts." : BROKEN };
}

function lastLine(text) {
  try {
    return JSON.parse(text.trimEnd().split("\n").at(-1)) ?? {};
  } catch {
    return {};
  }
}
