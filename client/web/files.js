// Files in and out.

const files = (() => {
  let [chosen, opened] = [null, null];

  addEventListener("drop", (event) => {
    event.preventDefault();
    // miniquad would read the whole of any file.
    event.stopImmediatePropagation();
    chosen = event.dataTransfer.files[0] ?? null;
  }, true);

  // Kept here, or the browser may collect it while its dialog is open, and the choice is lost.
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => (chosen = input.files[0] ?? null);

  function choose() {
    // Choosing the same file again must count as a change.
    input.value = "";
    input.click();
  }

  // A file that could not be read has a name and no bytes.
  function take(mostBytes) {
    const name = chosen && new TextEncoder().encode(chosen.name);
    chosen?.slice(0, mostBytes).arrayBuffer().then(
      (bytes) => (opened = { name, bytes: new Uint8Array(bytes) }),
      () => (opened = { name }),
    );
    const file = opened;
    [chosen, opened] = [null, null];
    return file;
  }

  function download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  return { choose, take, download };
})();
