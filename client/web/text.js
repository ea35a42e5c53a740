// Draws text that the game's font cannot, with the device's own fonts.

const textPictures = (() => {
  // WebKit gives a canvas no language, so the usual fonts of each are named.
  const FAMILIES = {
    ja: '"Hiragino Sans", "Noto Sans CJK JP", Meiryo, ',
    "zh-Hans": '"PingFang SC", "Noto Sans CJK SC", "Microsoft YaHei", ',
  };
  let sheet, pen;
  const widthOf = (text) => pen.measureText(text).width;

  // The language chooses between the Chinese and the Japanese form of a character. A canvas has one
  // only inside the document, and keeps the fonts that it has already found.
  function useLanguage(lang) {
    if (sheet?.lang === lang) return;
    sheet?.remove();
    sheet = document.head.appendChild(Object.assign(document.createElement("canvas"), { lang }));
    pen = sheet.getContext("2d", { willReadFrequently: true });
  }

  function pieces(text, granularity) {
    // Firefox has had it only since 2024.
    if (!Intl.Segmenter) return [...text];
    return Array.from(new Intl.Segmenter(undefined, { granularity }).segment(text), (piece) => piece.segment);
  }

  function wrap(text, width) {
    // No line starts with a closing mark, or ends with an opening one.
    const joined = pieces(text, "word").join("\0").replace(/\0(?=[\p{Pe}\p{Pf}\p{Term}])|([\p{Ps}\p{Pi}])\0/gu, "$1");
    const words = joined.split("\0").flatMap((word) => (widthOf(word) > width ? pieces(word, "grapheme") : word));
    const lines = [""];
    for (const word of words) {
      if (lines.at(-1) && word.trim() && widthOf(lines.at(-1) + word) > width) lines.push("");
      lines[lines.length - 1] += word;
    }
    return lines.map((line) => line.trimEnd());
  }

  // Lengths are in pixels.
  function draw([text, size, [lineHeight, baseline], colour, isBold, wrapAt, largestSide]) {
    useLanguage(document.documentElement.lang);
    const font = `${isBold ? 800 : 500} ${size}px ${FAMILIES[sheet.lang] ?? ""}system-ui, sans-serif`;
    pen.font = font;
    const lines = wrapAt ? wrap(text, wrapAt) : [text];
    const width = Math.min(Math.ceil(Math.max(1, ...lines.map(widthOf))), largestSide);
    const height = Math.min(lines.length * lineHeight, largestSide);
    // Resizing clears the sheet and resets the pen.
    Object.assign(sheet, { width, height });
    Object.assign(pen, { font, fillStyle: colour });
    lines.forEach((line, index) => pen.fillText(line, 0, index * lineHeight + baseline));
    return { width, height, pixels: new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer) };
  }

  return { draw };
})();
