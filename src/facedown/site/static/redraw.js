// Decodes a picture and encodes it again. It is the browser's twin of packs/redrawing.py, as there is no Pillow here.

const QUALITY = 0.88;
const SMALL_PNG = 250_000;

const hasHoles = (pixels) => pixels.some((level, at) => at % 4 === 3 && level < 255);

/** `pixels` is what was counted against the limits. Gives nothing if the picture is damaged. */
export async function redraw(content, pixels, longestSide) {
  const bytes = content.toJs();
  const picture = await createImageBitmap(new Blob([bytes])).catch(() => null);
  if (!picture || picture.width * picture.height > pixels) return picture?.close();
  const scale = Math.min(1, longestSide / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = new OffscreenCanvas(width, height);
  const pen = Object.assign(canvas.getContext("2d", { willReadFrequently: true }), { imageSmoothingQuality: "high" });
  pen.drawImage(picture, 0, 0, width, height);
  picture.close();

  const wasJpeg = bytes[0] === 0xff;
  const png = wasJpeg ? null : await canvas.convertToBlob({ type: "image/png" });
  const staysPng = png && (png.size <= SMALL_PNG || hasHoles(pen.getImageData(0, 0, width, height).data));
  const file = staysPng ? png : await canvas.convertToBlob({ type: "image/jpeg", quality: QUALITY });
  return new Uint8Array(await file.arrayBuffer());
}
