import "./qr.css";
import { encode } from "uqr";
import * as t from "#text/ui.ts";
import { openDialog } from "./dialog.ts";
import { h, set } from "./dom.ts";

/** A link as a QR code, large enough for a classroom screen. */
export function showQrCode(title: string, link: string): void {
  openDialog(title, qrCode(link), h("p", { class: "quiet" }, link));
}

export function qrCode(link: string): HTMLElement {
  const { data, size } = encode(link, { ecc: "M", border: 4 });
  const canvas = h("canvas", { class: "qr", width: size, height: size, role: "img" });
  const pen = canvas.getContext("2d");
  data.forEach((row, y) => {
    row.forEach((dark, x) => {
      if (!pen) return;
      pen.fillStyle = dark ? "#000" : "#fff";
      pen.fillRect(x, y, 1, 1);
    });
  });
  return set(canvas, { "aria-label": t.qrCodeFor(link) });
}
